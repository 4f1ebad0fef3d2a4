// Builds only the kernel, which is all that the tests of the source need.
import { buildKernel } from './build-kernel.js';

await buildKernel();
