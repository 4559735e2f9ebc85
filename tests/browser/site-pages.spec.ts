import { dayIn } from '@mihenk/shared/dates';
import { LANGUAGES } from '@mihenk/shared/language';
import { localizedPath } from '@mihenk/shared/urls';
import { everyKindOfPage } from '../harness/site';
import { expect, expectSound, test } from './support/site';
import { standInFor } from './support/watch';

for (const language of LANGUAGES) {
  test(`every kind of page is sound, loads no script file and has no dead link (${language})`, async ({
    page,
    product,
    admin,
  }) => {
    const faults: string[] = [];
    page.on('response', (response) => {
      if (response.status() >= 400 || response.request().resourceType() === 'script')
        faults.push(response.url());
    });
    const addresses = new Set<string>();

    for (const path of Object.values(await everyKindOfPage(admin))) {
      await test.step(path, async () => {
        await page.goto(localizedPath(path, language));
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await expectSound(page, language);
        const found = await page
          .locator('[href], [src], [property="og:image"]')
          .evaluateAll((elements) =>
            elements.map((element) =>
              ['href', 'src', 'content'].map((name) => element.getAttribute(name)).join(''),
            ),
          );
        for (const address of found) addresses.add(new URL(address, page.url()).href);
      });
    }

    for (const address of addresses) {
      if (
        address.startsWith(product.url) &&
        !(await page.request.head(address, { maxRedirects: 0 })).ok()
      )
        faults.push(address);
    }
    expect(addresses.size).toBeGreaterThan(30);
    expect(faults).toEqual([]);
  });

  test(`the mobile menu opens, closes and leads on (${language})`, async ({ page }) => {
    const [menuName, contact] = language === 'tr' ? ['Menü', 'İletişim'] : ['Menu', 'Contact'];
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto(localizedPath('/', language));
    const menu = page.locator('#menu');
    const open = page.getByRole('button', { name: menuName, exact: true });

    await open.click();
    await expect(menu.getByRole('link')).toHaveCount(8);
    await expectSound(page, language);
    await page.keyboard.press('Escape');
    await expect(menu).toBeHidden();

    await open.click();
    await menu.getByRole('link', { name: contact }).click();
    await expect(page).toHaveURL(localizedPath('/contact', language));
  });

  test(`a service’s modal shows its details (${language})`, async ({ page }) => {
    const headings =
      language === 'tr'
        ? ['Özellikler', 'Teknik Detaylar', 'Standartlar']
        : ['Features', 'Technical details', 'Standards'];
    await page.goto(localizedPath('/services', language));
    const details = page.getByRole('button', { name: /^Deta/ }).first();
    await details.click();
    await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toContainText(
      headings,
    );
    await expect(page.getByRole('dialog')).toContainText('ISO');
    await expectSound(page, language);
    await page.keyboard.press('Escape');
    await expect(details).toBeFocused();
  });

  test(`an unknown path answers 404 and lands on home (${language})`, async ({ page }) => {
    const path = localizedPath('/no/such/page', language);
    expect((await page.request.get(path)).status()).toBe(404);
    await page.goto(path, { waitUntil: 'commit' });
    await expect(page).toHaveURL(localizedPath('/', language));
  });
}

test('home shows the figures, four services, and of each region four cities and three services', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.getByRole('main').getByRole('definition')).toHaveText(['25+', '500+', '100+']);
  const cards = page
    .getByRole('main')
    .getByRole('listitem')
    .filter({ has: page.locator('[href^="/services/"]') });
  await expect(cards).toHaveCount(4);
  for (const excerpt of await cards.locator('p').allInnerTexts())
    expect(excerpt).toMatch(/^.{90,119}…$/);

  const region = page.getByRole('listitem').filter({ hasText: 'Marmara' }).first();
  await expect(
    region
      .getByRole('list', { name: 'Şehirler' })
      .getByRole('listitem')
      .filter({ hasNotText: '+' }),
  ).toHaveCount(4);
  await expect(region.getByRole('list', { name: 'Hizmetler' }).getByRole('listitem')).toHaveCount(
    3,
  );
  const year = dayIn('Europe/Istanbul').slice(0, 4);
  await expect(page.getByRole('contentinfo')).toContainText(`© ${year}`);
  await expect(page.getByRole('contentinfo').getByRole('heading')).toContainText(['İLETİŞİM'], {
    useInnerText: true,
  });
});

test('the list of services cuts each text at 200 characters', async ({ page }) => {
  await page.goto('/services');
  await expect(page.locator('.excerpt').first()).toHaveText(/^.{150,199}…$/);
});

test('privacy and terms open real documents', async ({ page }) => {
  await page.goto('/');
  for (const name of ['Gizlilik Politikası', 'Kullanım Koşulları']) {
    const answer = await page.request.get(
      (await page.getByRole('link', { name }).getAttribute('href')) ?? '',
    );
    expect((await answer.body()).subarray(0, 5).toString()).toBe('%PDF-');
  }
});

test('the map is loaded only when it is asked for', async ({ page }) => {
  const asked: string[] = [];
  await standInFor(page, 'https://www.openstreetmap.org', (route) => {
    asked.push(route.request().url());
    return route.fulfill({ contentType: 'text/html', body: '<h1>Map</h1>' });
  });
  await page.goto('/contact');
  expect(asked).toEqual([]);
  await page.getByRole('button', { name: 'Haritayı göster' }).click();
  await expect(page.getByTitle('Konum haritası').contentFrame().getByRole('heading')).toBeVisible();
  expect(asked).toEqual([expect.stringMatching(/marker=[\d.]+,[\d.]+$/)]);
});

test('without JavaScript the menu, a service and the library can be read', async ({ newPage }) => {
  const page = await newPage({ javaScriptEnabled: false, viewport: { width: 390, height: 844 } });
  await page.goto('/');
  await page.getByRole('button', { name: 'Menü', exact: true }).click();
  await page.locator('#menu').getByRole('link', { name: 'Hizmetler' }).click();
  await page.getByRole('main').getByRole('heading', { level: 2 }).getByRole('link').first().click();
  await expect(page.getByRole('heading', { name: 'Standartlar' })).toBeVisible();
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
  await page.goto('/documents');
  await expect(page.getByRole('link', { name: /^İndir/ })).toHaveCount(8);
});

test('a printed page is dark on white, with no navigation', async ({ page }) => {
  await page.goto('/');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(11, 31, 51)');
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(page.getByRole('button')).toHaveCount(0);
});
