import { defineConfig } from 'vitest/config';
import { FileTimes } from './tests/harness/vitest/file-times';
import { LongestFirst } from './tests/harness/vitest/longest-first';

const BOOT_LIMIT_MS = 240_000;
const SOURCE = '{shared,cms,site,portal-admin,ops}/**';
const NOT_SOURCE = ['**/node_modules/**', '**/dist/**'];
const MOCKED = `${SOURCE}/*.mocked.test.ts`;

const WITH_A_PRODUCT = {
  globalSetup: 'tests/harness/vitest/run-setup.ts',
  setupFiles: 'tests/harness/vitest/file-setup.ts',
  testTimeout: BOOT_LIMIT_MS,
  hookTimeout: BOOT_LIMIT_MS,
  expect: { poll: { timeout: 90_000 } },
  isolate: false,
  unstubGlobals: true,
};

// Files share processes unless they mock a module, since loading the same libraries again for each
// file takes longer than most files' tests.
export default defineConfig({
  test: {
    // More than two cores' worth, since many tests wait for a timer of the product.
    maxWorkers: 4,
    sequence: { sequencer: LongestFirst },
    reporters: ['default', new FileTimes()],
    projects: [
      {
        test: {
          name: 'unit',
          include: [`${SOURCE}/*.test.{ts,tsx}`],
          exclude: [...NOT_SOURCE, MOCKED],
          testTimeout: 60_000,
          isolate: false,
          restoreMocks: true,
        },
      },
      {
        test: { name: 'unit-mocked', include: [MOCKED], exclude: NOT_SOURCE, testTimeout: 60_000 },
      },
      { test: { ...WITH_A_PRODUCT, name: 'api', include: ['tests/api/*.test.ts'] } },
      { test: { ...WITH_A_PRODUCT, name: 'system', include: ['tests/system/*.test.ts'] } },
      { test: { ...WITH_A_PRODUCT, name: 'cluster', include: ['tests/system/cluster/*.test.ts'] } },
    ],
  },
});
