import { LISTS } from '@mihenk/shared/content/lists';
import { bodyOf, type Client } from '../harness/client';
import { unique } from '../harness/samples';
import { publishItem, siteIsLive } from '../harness/site';
import { expect, expectSound, test } from './support/site';
import { standInFor } from './support/watch';

async function setFeatures(admin: Client, features: object) {
  await bodyOf(admin.patch('/api/settings', { features }));
  await siteIsLive(admin);
}

test('in maintenance the pages answer 503 in both languages, and sign-in stays open', async ({
  page,
  admin,
}) => {
  await setFeatures(admin, { maintenanceMode: true });
  try {
    expect((await page.goto('/en/services'))?.status()).toBe(503);
    await expect(page.getByRole('heading')).toHaveText([
      'Sitemiz bakımda',
      'Our site is under maintenance',
    ]);
    await expectSound(page, 'tr');
    await page.getByRole('link', { name: 'Müşteri Portalı' }).click();
    await expect(page.getByRole('button', { name: 'Giriş Yap', exact: true })).toBeVisible();
  } finally {
    await setFeatures(admin, { maintenanceMode: false });
  }
});

test('with multi-language off there is no English page or switch', async ({ newPage, admin }) => {
  await setFeatures(admin, { multiLanguage: false });
  try {
    const page = await newPage({ locale: 'en-US' });
    expect((await page.request.get('/en/about')).status()).toBe(404);
    expect(await (await page.request.get('/sitemap.xml')).text()).not.toContain('/en');
    await page.goto('/en/about', { waitUntil: 'commit' });
    await expect(page.getByRole('contentinfo')).toContainText('Tüm hakları saklıdır.');
    await expect(page).toHaveURL('/');
    await expect(page.locator('[hreflang]')).toHaveCount(0);
  } finally {
    await setFeatures(admin, { multiLanguage: true });
  }
});

test('awkward content stays text, marked as Turkish, and within a narrow screen', async ({
  page,
  admin,
}) => {
  const title = `<i>İletişim</i> ${'Ş'.repeat(60)}`;
  const outside = `https://example.com/${unique('gone')}.png`;
  await standInFor(page, new URL(outside).origin, (route) => route.fulfill({ status: 404 }));
  const { slug } = await publishItem(admin, {
    type: 'service',
    title,
    titleEn: null,
    image: outside,
    content: `<p>Giriş</p><img src="/uploads/gone.png" alt="Yok"><table><tr>${'<th>Kalınlık</th>'.repeat(12)}</tr><tr>${'<td>1</td>'.repeat(12)}</tr></table>`,
    contentEn: null,
  });
  await siteIsLive(admin);

  await page.goto(`/en/services/${slug}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.getByText('Applicable national and international standards')).toBeVisible();
  await expect(page.locator(`img[src="${outside}"]`)).toHaveAttribute('hidden');
  await expect(page.getByAltText('Yok')).toHaveCount(0);
  await expectSound(page, 'en');
});

test('Turkish text on an English page gets Turkish capitals', async ({ page, admin }) => {
  await bodyOf(admin.patch('/api/settings', { tagline: 'iletişim', taglineEn: '' }));
  await siteIsLive(admin);
  await page.goto('/en');
  await expect(page.locator('main .eyebrow').first()).toHaveText('İLETİŞİM', {
    useInnerText: true,
  });
});

test('with all content deleted, each page says so', async ({ page, admin }) => {
  const deleted: string[] = [];
  for (const { name } of [
    LISTS.items,
    LISTS.regions,
    LISTS.labTests,
    LISTS.references,
    LISTS.library,
    LISTS.menuItems,
  ]) {
    const { items } = await bodyOf(
      admin.get<{ items: { id: string }[] }>(`/api/content/${name}?pageSize=100`),
    );
    for (const { id } of items) {
      await bodyOf(admin.delete(`/api/content/${name}/${id}`));
      deleted.push(id);
    }
  }
  await siteIsLive(admin);

  for (const [path, text] of [
    ['/', 'Endüstriyel muayene, test ve laboratuvar hizmetleri'],
    ['/', 'Henüz hizmet bölgesi eklenmemiş.'],
    ['/services', 'Henüz hizmet eklenmemiş.'],
    ['/about', 'İçerik bulunamadı.'],
    ['/laboratory', 'Test bulunamadı.'],
    ['/documents', 'Döküman bulunamadı.'],
    ['/references', 'Henüz referans eklenmemiş.'],
    ['/news', 'Henüz haber eklenmemiş.'],
  ] as const) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(text);
  }

  // The files that run after this one use the same product.
  for (const id of deleted) {
    const { items } = await bodyOf(admin.get(`/api/history?recordId=${id}&pageSize=1`));
    await bodyOf(admin.post(`/api/history/${items[0].id}/restore`, {}));
  }
});
