import { LANGUAGE_STORAGE_KEY } from '@mihenk/shared/language';
import { expect, test } from './support/site';

for (const [locale, landing] of [
  ['en-GB', '/en/about?a=1#content'],
  ['tr-TR', '/about?a=1#content'],
  ['de-DE', '/about?a=1#content'],
] as const) {
  test(`a browser set to ${locale} lands on ${landing}, which is remembered`, async ({
    newPage,
  }) => {
    const page = await newPage({ locale });
    await page.goto('/about?a=1#content', { waitUntil: 'commit' });
    await expect(page.getByRole('contentinfo')).toBeVisible();
    await expect(page).toHaveURL(landing);
    expect(await page.evaluate((key) => localStorage.getItem(key), LANGUAGE_STORAGE_KEY)).toBe(
      locale === 'en-GB' ? 'en' : 'tr',
    );
  });
}

test('the switch keeps the page, and its choice outweighs the browser', async ({ newPage }) => {
  const page = await newPage({ locale: 'en-US' });
  await page.goto('/en/services/ndt-services');
  await page.getByRole('link', { name: 'Türkçe' }).click();
  await expect(page).toHaveURL('/services/ndt-services');
  await page.goto('/');
  await expect(page.locator('html')).toHaveAttribute('lang', 'tr');

  await page.goto('/en/contact');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Contact');
});

test('the site and the sign-in page share the choice', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page).toHaveURL('/en');
  await page.goto('/login');
  await expect(page.getByRole('button', { name: 'Sign in', exact: true })).toBeVisible();
});

test('a crawler is never redirected', async ({ newPage }) => {
  const page = await newPage({
    locale: 'en-US',
    userAgent: 'Mozilla/5.0 (compatible; Googlebot/2.1)',
  });
  await page.goto('/about');
  await expect(page.getByRole('contentinfo')).toContainText('Tüm hakları saklıdır.');
  await expect(page).toHaveURL('/about');
});
