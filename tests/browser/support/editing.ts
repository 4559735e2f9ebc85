import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { unique } from '../../harness/samples';
import { expectAccessible } from './axe';
import { button, field } from './spa';
import { expect } from './test';

/** For `expect.poll`, whose own pauses soon grow to a second. */
export const FOR_A_PUBLISH = { timeout: 90_000, intervals: [100] };

/** A row of a content list, by its title. */
export function record(page: Page, title: string): Locator {
  return page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: title }) });
}

export async function recordAction(page: Page, title: string, action: string): Promise<void> {
  await record(page, title).getByRole('button', { name: 'İşlemler' }).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

export async function search(page: Page, words: string): Promise<void> {
  await field(page, 'Ara').fill(words);
  await expect(page).toHaveURL((url) => url.searchParams.get('q') === words);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
}

/** Sends a list's open form, and waits until it has closed. */
export async function finishForm(page: Page, action = 'Kaydet'): Promise<void> {
  await button(page, action).click();
  await expect(page.locator('main form')).toHaveCount(0);
}

export async function goTo(page: Page, screen: string): Promise<void> {
  const sidebar = page.getByRole('navigation', { name: 'Ana menü' });
  await sidebar.getByRole('link', { name: screen, exact: true }).click();
  await expect(page.getByRole('heading', { level: 1, name: screen })).toBeVisible();
}

/** Waits for the rebuild after which a page of the site holds a text, or no longer does. */
export async function expectOnSite(
  page: Page,
  path: string,
  text: string,
  shown = true,
): Promise<void> {
  const holdsText = async (): Promise<boolean> =>
    (await (await page.request.get(path)).text()).includes(text);
  await expect.poll(holdsText, { ...FOR_A_PUBLISH, message: `${text} on ${path}` }).toBe(shown);
}

export async function sampleImage(
  name = `${unique('görsel')}.png`,
): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
  const create = { width: 200, height: 80, channels: 3, background: '#0b5cad' } as const;
  return { name, mimeType: 'image/png', buffer: await sharp({ create }).png().toBuffer() };
}

/** The answers that refused the page something, as they come. */
export function watchRefusals(page: Page): string[] {
  const refused: string[] = [];
  page.on('response', (response) => {
    if (response.status() === 403) refused.push(response.url());
  });
  return refused;
}

export async function expectUsable(page: Page): Promise<void> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await expectAccessible(page);
  const tooWide = await page
    .locator('html, section')
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
  expect(tooWide, `Parts of ${page.url()} that are wider than the screen`).toBe(0);
}
