import { defineConfig } from '@playwright/test';
import { OWN_HOSTS_ONLY } from './e2e/support/watch';
import { CHROMIUM_FLAGS, findChromium } from './ops/testing/chromium';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './ops/testing/build-first.ts',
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
