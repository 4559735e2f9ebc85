import { defineConfig } from 'vitest/config';

const BOOT_LIMIT_MS = 240_000;

export const WITH_A_PRODUCT = {
  globalSetup: 'tests/harness/api-setup.ts',
  setupFiles: 'tests/harness/api-file-setup.ts',
  testTimeout: BOOT_LIMIT_MS,
  hookTimeout: BOOT_LIMIT_MS,
  expect: { poll: { timeout: 90_000 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{shared,cms,site,portal-admin,ops}/**/*.test.{ts,tsx}'],
          exclude: ['**/node_modules/**', '**/dist/**'],
          testTimeout: 60_000,
        },
      },
      { test: { ...WITH_A_PRODUCT, name: 'api', include: ['tests/{api,system}/*.test.ts'] } },
    ],
  },
});
