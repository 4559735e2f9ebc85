import { writeFile } from 'node:fs/promises';
import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { findHeadlessShell } from '../../harness/chromium';
import { signIn, type Client } from '../../harness/client';
import { MIDNIGHT_MARGIN_MS, waitOutMidnight } from '../../harness/midnight';
import type { Credentials, ProductOptions } from '../../harness/product';
import { startProductWithMail, type ProductWithMail } from '../../harness/product-with-mail';
import { watchForProblems } from './watch';

export { expect };

interface TestFixtures {
  withinOneDay: undefined;
  /** Page errors, policy violations and third-party requests. Any left here fail the test. */
  problems: string[];
  /** The first admin's API client, to prepare records with. */
  admin: Client;
  /** A page in a browser of its own, for a second person in the same test. */
  newPage: (options?: BrowserContextOptions) => Promise<Page>;
  /** A page in the full Chromium, because the headless shell shows no PDF. */
  pageWithPdfViewer: Page;
}

interface WorkerFixtures {
  /** A file that sets this with `test.use` gets a product apart from the shared one. */
  productOptions: ProductOptions;
  product: ProductWithMail;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  productOptions: [{}, { scope: 'worker', option: true }],

  browser: [
    async ({ playwright, launchOptions, headless }, use): Promise<void> => {
      const executablePath = (headless && findHeadlessShell()) || launchOptions.executablePath;
      const browser = await playwright.chromium.launch({ executablePath });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker', timeout: 240_000 },
  ],

  product: [
    async ({ productOptions }, use): Promise<void> => {
      const product = await startProductWithMail(productOptions);
      await use(product);
      await product.stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],

  withinOneDay: [
    // Naming the product has it boot first, which would otherwise use up the margin.
    async ({ product: _ }, use): Promise<void> => {
      await waitOutMidnight();
      await use(undefined);
    },
    { auto: true, timeout: 2 * MIDNIGHT_MARGIN_MS },
  ],

  baseURL: ({ product }, use) => use(product.url),

  problems: async ({ product }, use, testInfo) => {
    const printedBefore = product.output().length;
    const problems: string[] = [];
    await use(problems);
    if (problems.length > 0 || testInfo.status !== testInfo.expectedStatus) {
      const log = testInfo.outputPath('server.log');
      await writeFile(log, product.output().slice(printedBefore));
      await testInfo.attach('server log', { path: log });
    }
    expect(problems).toEqual([]);
  },

  context: async ({ context, problems }, use) => {
    watchForProblems(context, problems);
    await use(context);
  },

  admin: async ({ product }, use) => use(await signIn(product.url, product.admin)),

  newPage: async ({ browser, baseURL, problems }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      watchForProblems(context, problems);
      const page = await context.newPage();
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
  },

  pageWithPdfViewer: async ({ playwright, problems }, use) => {
    const browser = await playwright.chromium.launch();
    const context = await browser.newContext();
    watchForProblems(context, problems);
    await use(await context.newPage());
    await context.close();
    await browser.close();
  },
});

/** Signs this page's browser in without the form, for tests that are about something else. */
export async function signInPage(page: Page, { email, password }: Credentials): Promise<void> {
  await expect(await page.request.post('/api/auth/login', { data: { email, password } })).toBeOK();
}
