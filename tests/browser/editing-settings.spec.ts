import { dayIn } from '@mihenk/shared/dates';
import { addStaff } from '../api/support/people';
import { bodyOf } from '../harness/client';
import { samplePdf } from '../harness/samples';
import {
  expectOnSite,
  expectUsable,
  FOR_A_PUBLISH,
  goTo,
  sampleImage,
  watchRefusals,
} from './support/editing';
import { button, dialog, field, fill, finishDialog, heading, openAs } from './support/spa';
import { expect, test } from './support/test';

/** Gives the fields that were sent. */
async function save(page) {
  const sent = page.waitForRequest((request) => request.method() === 'PATCH');
  await button(page, 'Kaydet').click();
  await expect(button(page, 'Kaydedildi!')).toBeVisible();
  const { updatedAt, merge, ...fields } = (await sent).postDataJSON();
  return fields;
}

function openTab(page, name) {
  return page.getByRole('tab', { name }).click();
}

test('an editor saves the header and the footer, and nothing else', async ({ page, admin }) => {
  const refused = watchRefusals(page);
  await openAs(page, await addStaff(admin, 'editor'), '/admin/header');
  const upload = field(page, 'Dosya');
  await upload.setInputFiles({ name: 'a.pdf', mimeType: 'application/pdf', buffer: samplePdf() });
  await expect(page.getByRole('alert')).toHaveText(
    'Lütfen geçerli bir görsel dosyası seçin (JPG, PNG, SVG).',
  );
  await upload.setInputFiles({ ...(await sampleImage()), buffer: Buffer.alloc(2 * 1024 ** 2 + 1) });
  await expect(page.getByRole('alert')).toHaveText("Logo dosyası 2MB'dan küçük olmalıdır.");
  await field(page, 'Logo').fill('/uploads/yok.png');
  await expect(page.getByText("Logo yüklenemedi. URL'yi kontrol edin.")).toBeVisible();
  await upload.setInputFiles(await sampleImage());
  await expect(page.getByRole('img', { name: 'Önizleme: Logo' })).toHaveJSProperty(
    'naturalWidth',
    200,
  );

  await fill(page, { Telefon: '0216 555 01 02', 'Logo alt metni': 'Yeni amblem' });
  await bodyOf(admin.patch('/api/settings', { features: { emailNotifications: false } }));
  expect(Object.keys(await save(page))).toEqual(['logo', 'logoAlt', 'phone']);
  await expect(field(page, 'Telefon')).toHaveValue('+90 216 555 01 02');
  await expect(button(page, 'Kaydet')).toBeVisible();

  await goTo(page, 'Footer Yönetimi');
  await fill(page, { 'Site adı (Türkçe)': 'Örnek Muayene', 'Site adı (İngilizce)': '' });
  const year = dayIn('Europe/Istanbul').slice(0, 4);
  await expect(page.getByRole('group', { name: 'Önizleme' }).locator('p')).toHaveText([
    `© ${year} Örnek Muayene. Tüm hakları saklıdır.`,
    `© ${year} Örnek Muayene. All rights reserved.`,
  ]);
  await save(page);
  for (const text of ['Örnek Muayene', 'Yeni amblem', '+90 216 555 01 02']) {
    await expectOnSite(page, '/about', text);
  }

  await button(page, 'Geçmiş').click();
  await dialog(page).getByRole('button', { name: 'E-posta bildirimleri' }).click();
  await button(dialog(page), 'Bu sürümü geri yükle').click();
  await finishDialog(page, 'Geri yükle');
  await expect(field(page, 'Site adı (Türkçe)')).not.toHaveValue('Örnek Muayene');
  expect(await bodyOf(admin.get('/api/settings'))).toMatchObject({
    logoAlt: 'Yeni amblem',
    features: { emailNotifications: false },
  });
  await page.goto('/admin/settings');
  await expect(heading(page, 'Erişim Reddedildi')).toBeVisible();
  expect(refused).toEqual([]);
});

test('the four tabs are one draft, whose errors are brought into view', async ({
  page,
  product,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openAs(page, product.admin, '/admin/settings');
  await field(page.getByRole('group', { name: 'Deneyim' }), 'Değer').fill('41+');
  await expect(page.getByRole('group', { name: 'Önizleme' })).toContainText('41+ Yıl Deneyim');
  await openTab(page, 'İletişim');
  await field(page, 'YouTube').fill('kanalımız');
  await openTab(page, 'SEO');
  await field(page, 'Meta başlık (Türkçe)').fill('Örnek başlık');
  await expect(page.getByText('Önerilen: 50-60 karakter · 12 karakter')).toBeVisible();
  await openTab(page, 'Özellikler');
  await expectUsable(page);

  await button(page, 'Kaydet').click();
  await expect(field(page, 'YouTube')).toBeFocused();
  await expectUsable(page);
  await field(page, 'YouTube').fill('https://example.com/kanal');
  expect(await save(page)).toEqual({
    stats: { experience: { value: '41+' } },
    socialMedia: { youtube: 'https://example.com/kanal' },
    seo: { metaTitle: 'Örnek başlık' },
  });
  for (const text of ['41+', 'https://example.com/kanal', '<title>Örnek başlık']) {
    await expectOnSite(page, '/', text);
  }
});

test('an untouched form follows the stored settings, and a touched one shows the conflict', async ({
  page,
  product,
  admin,
}) => {
  await openAs(page, product.admin, '/admin/header');
  const tagline = field(page, 'Slogan (Türkçe)');
  await expect(tagline).toBeVisible();
  await bodyOf(admin.patch('/api/settings', { tagline: 'İlk slogan' }));
  await page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
  await expect(tagline).toHaveValue('İlk slogan');

  await tagline.fill('Benim sloganım');
  await bodyOf(admin.patch('/api/settings', { tagline: 'Onun sloganı' }));
  await button(page, 'Kaydet').click();
  await expect(page.getByRole('group', { name: 'Diğer kişinin' })).toContainText('Onun sloganı');
  expect(await save(page)).toEqual({ tagline: 'Benim sloganım' });
});

test('maintenance mode closes the site, and opens it again', async ({ page, product }) => {
  await openAs(page, product.admin, '/admin/settings?tab=features');
  const status = async () => (await page.request.get('/')).status();
  for (const expected of [503, 200]) {
    await page.getByRole('switch', { name: 'Bakım modu' }).click();
    await save(page);
    await expect.poll(status, FOR_A_PUBLISH).toBe(expected);
  }
});
