import { expect, test } from 'vitest';
import { failureReason } from './failure-reason';

test.each([
  [
    "ENOSPC: no space left on device, open '/srv/data/builder/out/index.html'",
    "ENOSPC: no space left on device, open 'index.html'",
  ],
  [
    'Cannot find file:///srv/data/builder/out/a.mjs\n    at load (/srv/b.js:1:1)',
    'Cannot find a.mjs',
  ],
  ['connect ECONNREFUSED 127.0.0.1:3000', 'connect ECONNREFUSED the CMS'],
  ['', 'The build failed'],
])('%j is told as %j', (message, reason) => {
  expect(failureReason(new Error(message))).toBe(reason);
});
