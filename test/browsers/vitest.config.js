// `npm run test:browsers`. It is apart from `npm test`, since it needs Firefox, WebKit and Xvfb to be installed.
import base from '../../vitest.config.js';

export default { ...base, test: { ...base.test, include: ['test/browsers/*.check.ts'], testTimeout: 600_000 } };
