import type { Locator, Page } from '@playwright/test';
import { expect } from './test';

const LISTS = '/cms/admin/content-manager/collection-types/api::content';

/** Strapi adds a missing language to the address later, which an edited form takes for leaving. */
export async function openItem(page: Page, id: string, model = 'item'): Promise<void> {
  await page.goto(`${LISTS}.${model}/${id}?plugins[i18n][locale]=tr`);
}

export function field(page: Page, name: string): Locator {
  return page.getByRole('textbox', { name, exact: true });
}

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export async function choose(page: Page, select: string, option: string): Promise<void> {
  await page.getByRole('combobox', { name: select }).click();
  await page.getByRole('option', { name: option }).click();
}

/** Waits for the record to be read again too, which resets the form. */
export async function press(page: Page, name: string): Promise<void> {
  const written = page.waitForResponse(
    (response) =>
      response.request().method() !== 'GET' && response.url().includes('api::content.item'),
  );
  const reread = page.waitForResponse(
    (response) =>
      response.request().method() === 'GET' && /content\.item\/\w+\?/.test(response.url()),
  );
  await button(page, name).click();
  expect((await written).ok()).toBe(true);
  await (await reread).finished();
  await expect(button(page, name)).toBeDisabled();
}
