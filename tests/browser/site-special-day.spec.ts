import { LANGUAGES } from '@mihenk/shared/language';
import { localizedPath } from '@mihenk/shared/urls';
import type { Page } from '@playwright/test';
import { bodyOf, signIn } from '../harness/client';
import { siteIsLive } from '../harness/site';
import { expect, expectSound, test } from './support/site';

// 29 February, since the day on which the tests run must not matter. In Istanbul it begins at 21:00 UTC.
const EVE = new Date('2032-02-28T20:30:00Z');
const THE_DAY = new Date('2032-02-28T21:30:00Z');

test.use({ timezoneId: 'America/New_York' });

let id: string;
test.beforeAll(async ({ product }) => {
  const admin = await signIn(product.url, product.admin);
  const day = {
    date: '02-29',
    title: 'Artık Gün',
    titleEn: 'Leap Day',
    description: 'Örnek',
    descriptionEn: 'Sample',
    showDuration: 60,
  };
  ({ id } = await bodyOf(admin.post<{ id: string }>('/api/content/special-days', day)));
  await siteIsLive(admin);
});
test.afterAll(async ({ product }) => {
  const admin = await signIn(product.url, product.admin);
  await bodyOf(admin.delete(`/api/content/special-days/${id}`));
  await siteIsLive(admin);
});

/** Whether a visit to home fetches the popup at all. */
async function visitLoadsPopup(page: Page) {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto('/', { waitUntil: 'networkidle' });
  return requested.some((url) => url.includes('SpecialDayPopup'));
}

test('the popup follows the company’s calendar with no rebuild, and shows once a day', async ({
  page,
}) => {
  await page.clock.setFixedTime(EVE);
  expect(await visitLoadsPopup(page)).toBe(false);
  await page.clock.setFixedTime(THE_DAY);
  expect(await visitLoadsPopup(page)).toBe(true);
  await page.getByRole('dialog', { name: 'Artık Gün' }).getByText('Örnek').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await visitLoadsPopup(page)).toBe(false);
});

test('it counts down, can be paused, and closes at zero', async ({ page }) => {
  await page.clock.install({ time: THE_DAY });
  await page.goto('/');
  await page.getByRole('button', { name: 'Duraklat' }).click();
  const left = await page.getByRole('timer').innerText();
  await page.clock.runFor(120_000);
  await expect(page.getByRole('timer')).toHaveText(left);

  await page.getByRole('button', { name: 'Devam et' }).click();
  await page.clock.runFor(2000);
  await expect(page.getByRole('timer')).not.toHaveText(left);
  await page.clock.runFor(60_000);
  await expect(page.getByRole('dialog')).toBeHidden();
});

for (const language of LANGUAGES) {
  test(`it is sound, and Tab and Escape lead out of it (${language})`, async ({ page }) => {
    await page.clock.setFixedTime(THE_DAY);
    await page.goto(localizedPath('/', language));
    await expect(page.getByRole('dialog').getByRole('button').first()).toBeFocused();
    await page.keyboard.press('Enter');
    await expectSound(page, language);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await expect(page.getByRole('banner').getByRole('link').first()).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });
}
