// `npm run test:engines`. It is apart from `npm test`, since it needs js102 and jsc to be installed.
import base from '../../vitest.config.js';

export default { ...base, test: { ...base.test, include: ['test/engines/*.check.ts'], testTimeout: 600_000 } };
