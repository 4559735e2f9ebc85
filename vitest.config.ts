import { defineConfig } from 'vitest/config';

const BOOT_LIMIT_MS = 240_000;

export const WITH_A_PRODUCT = {
  globalSetup: 'ops/testing/api-setup.ts',
  setupFiles: 'ops/testing/api-file-setup.ts',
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
          exclude: ['**/node_modules/**', '**/dist/**', '{cms,ops}/test/**', 'ops/cluster/**'],
          testTimeout: 60_000,
        },
      },
      { test: { ...WITH_A_PRODUCT, name: 'api', include: ['{cms,ops}/test/**/*.test.ts'] } },
    ],
  },
});
