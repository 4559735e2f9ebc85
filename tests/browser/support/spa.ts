import type { Locator, Page } from '@playwright/test';
import type { Credentials } from '../../harness/product';
import { expect, signInPage } from './test';

type Scope = Page | Locator;

export function field(scope: Scope, label: string): Locator {
  return scope.getByLabel(label, { exact: true });
}

export function button(scope: Scope, name: string): Locator {
  return scope.getByRole('button', { name, exact: true });
}

export function heading(page: Page, name: string): Locator {
  return page.getByRole('heading', { level: 1, name });
}

/** The topmost one, since dialogs stack. */
export function dialog(page: Page): Locator {
  return page.getByRole('dialog').last();
}

export function row(page: Page, text: string): Locator {
  return page.getByRole('row').filter({ hasText: text });
}

export async function fill(scope: Scope, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function openAs(page: Page, person: Credentials, path: string): Promise<void> {
  await signInPage(page, person);
  await page.goto(path);
}

/**
 * Changes the open application's address, as its links do, for a quarter of a page load's work.
 * Resolves once the previous screen has gone, so the next one must be a different screen.
 */
export async function switchScreen(page: Page, path: string): Promise<void> {
  const previous = await page.getByRole('heading', { level: 1 }).elementHandle();
  await page.evaluate((address) => {
    history.pushState({ idx: history.state.idx + 1 }, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await previous?.waitForElementState('hidden');
}

export async function submitSignIn(page: Page, { email, password }: Credentials): Promise<void> {
  await expect(heading(page, 'Giriş Yap')).toBeVisible();
  await fill(page, { 'E-posta': email, Şifre: password });
  await button(page, 'Giriş Yap').click();
}

export async function chooseAction(page: Page, rowText: string, action: string): Promise<void> {
  await row(page, rowText).getByRole('button', { name: 'İşlemler' }).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

/** Presses the dialog's button, and waits until the dialog has done its work and closed. */
export async function finishDialog(page: Page, action: string): Promise<void> {
  await button(dialog(page), action).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function chooseOrganization(page: Page, scope: Scope, name: string): Promise<void> {
  await field(scope, 'Firma').fill(name);
  await page.getByRole('option', { name, exact: true }).click();
}
