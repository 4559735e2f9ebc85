import { defineConfig } from '@playwright/test';
import { OWN_HOSTS_ONLY } from './tests/browser/support/watch';
import { CHROMIUM_FLAGS, findChromium } from './tests/harness/chromium';

const EDITING = [
  'editing-*.spec.ts',
  'panel.spec.ts',
  'two-editors.spec.ts',
  'site-content.spec.ts',
];
const OWN_PRODUCT = ['main-journey.spec.ts', 'small-install.spec.ts'];

const FOR_SHORT_VISITS = [
  // A test's page closes before most optimised code has repaid its compiling.
  '--js-flags=--no-turbofan --invocation-count-for-maglev=5000',
  // A page then keeps the process that it was opened with. Contexts still get one each.
  '--renderer-process-limit=1',
];

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/harness/build-first.ts',
  // Each worker has a product and a browser of its own. A third keeps two cores busy while one waits.
  workers: 3,
  // A worker that moves to another project boots again. The last project fills whichever are free.
  projects: [
    { name: 'editing', testMatch: EDITING, workers: 1 },
    { name: 'own-product', testMatch: OWN_PRODUCT, workers: 1 },
    { name: 'samples', testIgnore: [...EDITING, ...OWN_PRODUCT] },
  ],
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
    launchOptions: {
      executablePath: findChromium(),
      args: [...CHROMIUM_FLAGS, ...OWN_HOSTS_ONLY, ...FOR_SHORT_VISITS],
    },
  },
});
