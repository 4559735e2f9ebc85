import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { addCustomer, addDraft, addReleased, addStaff } from '../../api/support/people';
import { addJob, addProject, addSite } from '../../api/support/projects';
import { bodyOf, multipart } from '../../harness/client';
import { samplePdf, unique } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import {
  button,
  chooseOrganization,
  dialog,
  field,
  finishDialog,
  heading,
  openAs,
  row,
} from '../support/spa';
import { expect, test } from '../support/test';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const link = (scope, name) => scope.getByRole('link', { name, exact: true });

test('on a phone, a customer finds documents, follows a project and asks for a visit', async ({
  newPage,
  admin,
}) => {
  const customer = await addCustomer(admin, { phone: '0532 123 45 67' });
  const { organizationId } = customer;
  const { id: projectId } = await addProject(admin, organizationId, { name: 'Vinç Sahası' });
  const site = await addSite(admin, organizationId);
  await addJob(admin, projectId, { title: 'Halat kontrolü', state: 'done' });
  await addJob(admin, projectId);
  await addReleased(admin, organizationId, { name: 'Çelik Halat', method: 'MT', projectId });
  for (const name of ['Kazan', 'Tank']) await addReleased(admin, organizationId, { name });
  const old = await addReleased(admin, organizationId, { name: 'Eski Rapor' });
  await bodyOf(admin.post(`/api/documents/${old.id}/archive`));
  await addDraft(admin, organizationId, { name: 'Çelik Taslak' });

  const page = await newPage({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  const names = page.getByRole('row').getByRole('link').filter({ hasText: /./ });
  await openAs(page, customer, '/portal?pageSize=2&type=no-such-type');
  await expect(heading(page, 'Hoş geldiniz, Örnek Müşteri')).toBeVisible();
  await expect(region(page, 'Müşteri Bilgileri')).toContainText('+90 532 123 45 67');
  await expect(page.getByText('Toplam Döküman 3')).toBeVisible();
  await expect(region(page, 'Proje Durumu')).toContainText(/Aktif.*Vinç Sahası.*1 \/ 2 iş/);
  await field(page, 'Seç: Kazan').check();
  await button(page, 'Sonraki sayfa').click();
  await field(page, 'Seç: Çelik Halat').check();
  const [zip] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Seçilenleri indir (ZIP)').click(),
  ]);
  const files = (await readFile(await zip.path())).toString('latin1').match(/%PDF-/g);
  expect(files).toHaveLength(2);

  await page.goto('/portal?pageSize=2&page=9');
  await expect(page.getByText('3–3 / 3 kayıt')).toBeVisible();
  await field(page, 'Ara').fill('KAZAN');
  await expect(names).toHaveText(['Kazan']);
  await link(page, 'Kazan').click();
  await expect(dialog(page)).toContainText('PDF yeni sekmede açılır');
  await expect(link(dialog(page), 'Yeni sekmede aç: Kazan')).toHaveAttribute('target', '_blank');
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Filtreler').click();
  await field(page, 'Yöntem').selectOption('UT');
  await button(page, 'Filtreleri temizle').click();
  await field(page, 'Durum').selectOption('archived');
  await expect(names).toHaveText(['Eski Rapor']);
  await field(page, 'Durum').selectOption('');

  await button(page, 'Tüm Projeler').click();
  await dialog(page).getByRole('button', { name: 'Vinç Sahası' }).click();
  await expect(names).toHaveText(['Çelik Halat']);
  await expect(region(page, 'Proje Durumu')).toContainText(/Halat kontrolü.*Tamamlandı/);

  await button(page, 'Ziyaret Talep Et').click();
  await expect(dialog(page).getByRole('link', { name: 'Gizlilik beyanı' })).toHaveAttribute(
    'href',
    /\.pdf$/,
  );
  await field(dialog(page), 'Neye ihtiyacınız var?').fill('Yeni vincin ilk kontrolü');
  await field(dialog(page), 'Saha').click();
  await page.getByRole('option', { name: site.name }).click();
  await button(dialog(page), 'Talebi Gönder').click();
  await expect(dialog(page)).toContainText('Talebiniz Gönderildi!');
  const [request] = (await bodyOf(admin.get(`/api/requests?organizationId=${organizationId}`)))
    .items;
  expect(request).toMatchObject({
    kind: 'visit',
    projectId,
    siteId: site.id,
    privacyVersion: '1.0',
  });
  await expect(dialog(page)).toContainText(request.reference);
  await finishDialog(page, 'Tamam');
  await expect(region(page, 'Ziyaret Talepleri')).toContainText(`${request.reference}Alındı`);
});

test('the mail’s link opens the corrected report, and staff see the same portal read-only', async ({
  pageWithPdfViewer: page,
  newPage,
  admin,
  product,
}) => {
  const customer = await addCustomer(admin, { companyName: unique('Örnek Firma') });
  const { organizationId, organizationName } = customer;
  const { id } = await addReleased(admin, organizationId, { name: 'Kazan' });
  const file = { name: 'kazan.pdf', bytes: samplePdf() };
  await bodyOf(
    admin.post(`/api/documents/${id}/revisions`, multipart({ reason: 'Yazım hatası', file })),
  );
  await bodyOf(admin.post(`/api/documents/${id}/release`));
  const image = { name: 'kaynak.png', bytes: await readFile('cms/samples/weld-imperfections.png') };
  await addReleased(admin, organizationId, { name: 'Fotoğraf', file: image });
  await addReleased(admin, organizationId, { name: 'Kişisel', customerId: customer.id });
  await addDraft(admin, organizationId, { name: 'Bitmemiş' });

  const { links } = await product.mail.waitForMail(customer.email, /Kazan/);
  await openAs(
    page,
    customer,
    links.find((address) => address.includes(id)),
  );
  await expect(region(page, 'Revizyonlar').getByRole('listitem')).toHaveText([
    /Rev\. 2Geçerli.*Yazım hatası/,
    /Rev\. 1Yenisiyle değiştirildi/,
  ]);
  await expect(dialog(page).getByTitle('Önizleme: Kazan')).toBeVisible();
  await finishDialog(page, 'Kapat');
  await expect(page).toHaveURL('/portal');
  await expect(row(page, 'Yeni')).toHaveText([/Kişisel/, /Fotoğraf/]);
  await button(page, 'Tümünü okundu say').click();
  await expect(row(page, 'Yeni')).toHaveCount(0);

  const staff = await newPage();
  await openAs(staff, await addStaff(admin, 'manager'), '/portal');
  await chooseOrganization(staff, staff.getByRole('main'), organizationName);
  await expect(staff.getByRole('banner')).toContainText('müşterinin gördüğü gibi');
  await expect(staff.getByRole('banner')).toContainText(organizationName);
  await expect(staff.locator('tbody tr')).toHaveText([/Fotoğraf/, /Kazan/]);
  await expect(button(staff, 'Ziyaret Talep Et')).toHaveCount(0);
  await link(staff, 'Fotoğraf').click();
  const shown = dialog(staff).getByRole('img', { name: 'Önizleme: Fotoğraf' });
  await expect(shown).toHaveAttribute('src', new RegExp(`as=${organizationId}`));
  await expect(shown).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(staff);

  await bodyOf(admin.post(`/api/documents/${id}/suspend`));
  await page.goto(`/portal?document=${id}`);
  await expect(page.getByText('Bağlantıdaki döküman portalınızda yok')).toBeVisible();
});

test('a customer loads at most 250 KB of compressed script, and none of the admin’s', async ({
  page,
  admin,
}) => {
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await openAs(page, await addCustomer(admin), '/portal');
  await expect(page.getByText('Henüz dökümanınız bulunmuyor.')).toBeVisible();
  const scripts = await Promise.all(bodies);
  expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThanOrEqual(
    250_000,
  );

  await page.goto('/admin');
  await expect(heading(page, 'Erişim Reddedildi')).toBeVisible();
  const code = (await Promise.all(bodies)).join('');
  expect(code).toContain('Müşteri Bilgileri');
  expect(code).not.toMatch(/Strapi Paneli|Denetim Kaydı|Müşteriyi Onayla|country_calling_codes/);
  expect(code).not.toMatch(/İçerik Yönetimi|Kütüphaneden seç|Meta başlık|ProseMirror/);
  expect(code).not.toMatch(/Döküman Yükle|Askıya al|müşterinin gördüğü gibi görüyorsunuz/);
});

test('the portal carries the firm’s own name', async ({ page, admin }) => {
  const { siteName } = await bodyOf(admin.get('/api/settings'));
  await openAs(page, await addCustomer(admin), '/portal');
  await expect(page).toHaveTitle(`Müşteri Portalı · ${siteName}`);
  await page.route('**/graphql', (route) =>
    route.fulfill({
      json: {
        data: { settings: { siteName: 'Örnek Muayene', logo: { url: '/uploads/gone.png' } } },
      },
    }),
  );
  await page.reload();
  await expect(page.getByRole('banner').getByText('Örnek Muayene')).toBeVisible();
});
