import type { Language } from '@mihenk/shared/language';
import type { Page } from '@playwright/test';
import { signIn } from '../../harness/client';
import { hideTodaysPopup, siteIsLive } from '../../harness/site';
import { expectAccessible } from './axe';
import { test as base, expect } from './test';

export { expect };

function watchConsole(page: Page, problems: string[]): Page {
  return page.on('console', (message) => {
    // A failed request is the business of the test that causes or looks for it.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      problems.push(message.text());
  });
}

let isPopupHidden = false;

// A worker-scoped fixture here would give the site's tests workers and products of their own.
export const test = base.extend<{ withoutPopup: undefined }>({
  withoutPopup: [
    async ({ product }, use): Promise<void> => {
      if (!isPopupHidden) {
        const admin = await signIn(product.url, product.admin);
        await hideTodaysPopup(admin);
        await siteIsLive(admin);
        isPopupHidden = true;
      }
      await use(undefined);
    },
    { auto: true },
  ],

  page: ({ page, problems }, use) => use(watchConsole(page, problems)),
  pageWithPdfViewer: ({ pageWithPdfViewer: page, problems }, use) =>
    use(watchConsole(page, problems)),
});

/** The sample address, which is the same in both languages. */
const NAMES = /Örnek Sanayi Sitesi|Ölçü Sokak|Türkiye|Tekirdağ|Aydın|Muğla|Balıkesir/g;

/** The texts and labels that are marked as English and yet hold a Turkish letter. */
async function turkishInEnglish(page: Page): Promise<string[]> {
  const texts = await page
    .locator('body *:lang(en):not(script, style)')
    .evaluateAll((elements) =>
      elements.flatMap((element) => [
        ...[...element.childNodes].map((node) =>
          node.nodeType === Node.TEXT_NODE ? node.textContent : null,
        ),
        ...['aria-label', 'alt', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
      ]),
    );
  return texts
    .filter((text) => text !== null)
    .filter((text) => /[çğıöşüÇĞİÖŞÜ]/.test(text.replace(NAMES, '')));
}

/** What must hold of every page and overlay: its language, WCAG 2.2 AA, and 320 px. */
export async function expectSound(page: Page, language: Language): Promise<void> {
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  if (language === 'en') expect(await turkishInEnglish(page)).toEqual([]);
  await expectAccessible(page);

  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  const overflows = await page
    .locator('html, dialog[open]')
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
  expect(Math.max(...overflows), `${page.url()} scrolls sideways`).toBeLessThanOrEqual(0);
  if (size) await page.setViewportSize(size);
}

/** Holds back every script file, as a slow line would, until the returned function is called. */
export async function holdScripts(page: Page): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/_astro/*.js', async (route) => {
    await released;
    await route.continue();
  });
  return release;
}
