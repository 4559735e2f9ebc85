import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const builderPath = createRequire(import.meta.url).resolve('@axe-core/playwright');
const AXE = readFileSync(createRequire(builderPath).resolve('axe-core/axe.min.js'), 'utf8');

/** Left to itself, the builder loads the unminified axe twice for each check. */
async function loadAxeOnce(page: Page): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
}

/** One entry for each element that breaks a rule, beginning with the rule's name. */
export async function findViolations(page: Page, except?: string): Promise<string[]> {
  await loadAxeOnce(page);
  // The builder runs `axeSource` in every frame, and only a child frame still needs it.
  const axeSource = page.frames().length > 1 ? AXE : 'undefined';
  const axe = new AxeBuilder({ page, axeSource });
  if (except) axe.exclude(except);
  const { violations } = await axe
    // The other mode is for frames from other origins, and opens a further page for each check.
    .setLegacyMode()
    // Describing the elements that pass would take a third of the time.
    .options({ reporter: 'no-passes', resultTypes: ['violations'], selectors: false })
    .withTags(WCAG_22_AA)
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any, all, none }) =>
      [`${id}: ${html}`, ...[...any, ...all, ...none].map(({ message }) => message)].join('\n'),
    ),
  );
}

/** `except` is a selector, for parts that the test has already checked. */
export async function expectAccessible(page: Page, except?: string): Promise<void> {
  expect(await findViolations(page, except), `Accessibility of ${page.url()}`).toEqual([]);
}
