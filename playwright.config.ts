import { defineConfig } from '@playwright/test';
import { OWN_HOSTS_ONLY } from './tests/browser/support/watch';
import { CHROMIUM_FLAGS, findChromium } from './tests/harness/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/harness/build-first.ts',
  // Each worker has a product and a browser of its own.
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    locale: 'tr-TR',
    timezoneId: 'Europe/Istanbul',
    viewport: { width: 1440, height: 900 },
    // Every click would first wait for whatever slides or fades in.
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: [...CHROMIUM_FLAGS, ...OWN_HOSTS_ONLY] },
  },
});
