import { readFile } from 'node:fs/promises';
import { addCustomer, addDraft, addOrganization } from '../../api/support/people';
import { addProject } from '../../api/support/projects';
import { bodyOf } from '../../harness/client';
import { samplePdf, unique } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import { expectUsable } from '../support/editing';
import {
  button,
  chooseAction,
  chooseOrganization,
  dialog,
  field,
  fill,
  finishDialog,
  heading,
  openAs,
  row,
} from '../support/spa';
import { expect, test } from '../support/test';

function choose(page, files) {
  return field(dialog(page), 'Dosya').setInputFiles(
    Object.entries(files).map(([name, buffer]) => ({ name, mimeType: 'application/pdf', buffer })),
  );
}

async function downloadBy(page, link) {
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test('several files are uploaded, a failed one is retried, and they are released as one batch', async ({
  page,
  admin,
  product,
}) => {
  const { organizationId, email } = await addCustomer(admin);
  const project = await addProject(admin, organizationId);
  const number = unique('MHK');
  await openAs(
    page,
    product.admin,
    `/admin/documents?organizationId=${organizationId}&projectId=${project.id}&new`,
  );
  await expect(field(dialog(page), 'Proje')).toHaveValue(`${project.code} · ${project.name}`);
  const entry = (name) => dialog(page).getByRole('group', { name });

  await choose(page, {
    'Ölçüm İ.pdf': samplePdf(),
    'kurulum.exe': samplePdf(),
    'sahte.pdf': Buffer.from('Not a PDF at all'),
    'tank.pdf': samplePdf(),
    'fazla.pdf': samplePdf(),
  });
  await expect(dialog(page).getByRole('alert')).toContainText('kurulum.exe');
  await fill(entry('Ölçüm İ.pdf'), { 'Rapor Numarası': number });
  await fill(entry('tank.pdf'), { 'Döküman Adı': 'Hava tankı', 'Rapor Numarası': number });
  await field(dialog(page), 'Yöntem').selectOption('UT');
  await button(dialog(page), 'Yükle').click();
  await expect(dialog(page)).toContainText('4 dosyadan 2 tanesi yüklenemedi');
  await expect(entry('sahte.pdf')).toContainText('sahte.pdf dosyasının içeriği');
  await expect(entry('tank.pdf')).toContainText('Bu rapor numarası zaten kullanılıyor');
  await expect(entry('fazla.pdf')).toContainText('Taslak olarak kaydedildi');
  await expectAccessible(page);
  await button(dialog(page), 'Kaldır: sahte.pdf').click();
  await fill(entry('tank.pdf'), { 'Rapor Numarası': `${number}-2` });
  await finishDialog(page, 'Tekrar dene');
  await expect(row(page, project.code)).toHaveCount(3);
  await expect(row(page, 'Hava tankı')).toContainText(/Rapor · UT.*Taslak/);

  await field(page, 'Sayfayı seç').check();
  await chooseAction(page, 'fazla.pdf', 'Sil');
  await finishDialog(page, 'Sil');
  await button(page, 'Seçilenleri yayımla (2)').click();
  await finishDialog(page, 'Yayımla');
  const mail = await product.mail.waitForMail(email, /Hava tankı/);
  expect(mail.text).toContain('Ölçüm İ.pdf');

  await chooseAction(page, 'Hava tankı', 'Arşivle');
  await finishDialog(page, 'Arşivle');
  await page.getByRole('link', { name: 'Final', exact: true }).click();
  await expect(row(page, project.code)).toHaveText([/Ölçüm İ\.pdf.*Final/]);
  const zip = await downloadBy(page, page.getByRole('link', { name: 'Tümünü indir (ZIP)' }));
  expect(zip.bytes.includes('Ölçüm İ.pdf')).toBe(true);
  expect(zip.bytes.includes('tank.pdf')).toBe(false);
});

test('a report gets its QR code before its file, and is released, corrected and withdrawn', async ({
  page,
  admin,
  product,
}) => {
  const customer = await addCustomer(admin, { companyName: unique('Örnek Firma') });
  const revisions = page.getByRole('region', { name: 'Revizyonlar' }).getByRole('listitem');
  await openAs(page, product.admin, '/admin/documents?new');
  await chooseOrganization(page, dialog(page), customer.organizationName);
  await fill(dialog(page), { 'Döküman Adı': 'Kazan', 'Rapor Numarası': unique('MHK') });
  await finishDialog(page, 'Taslağı Kaydet');
  await expect(heading(page, 'Kazan')).toBeVisible();
  const id = page.url().split('/').at(-1);
  const { verificationCode } = await bodyOf(admin.get(`/api/documents/${id}`));
  const qr = await downloadBy(page, page.getByRole('link', { name: 'QR (PNG)' }));
  expect(qr.name).toContain(verificationCode);
  await expect(page.getByText(`${product.url}/verify?code=${verificationCode}`)).toBeVisible();
  await expectAccessible(page);

  const signed = samplePdf('Signed');
  await button(page, 'Dosya ekle').click();
  await choose(page, { 'Ölçüm Raporu İ.pdf': signed });
  await finishDialog(page, 'Yükle');
  await button(page, 'Yayımla').click();
  await finishDialog(page, 'Yayımla');
  await customer.client.get(`/api/documents/${id}/file`);

  await button(page, 'Düzenle').click();
  await expect(field(dialog(page), 'Rapor Numarası')).toBeDisabled();
  await fill(dialog(page), { 'Döküman Adı': 'Buhar kazanı' });
  await finishDialog(page, 'Kaydet');
  await expect(row(page, customer.email)).toContainText('İndirdi');

  await button(page, 'Yeni revizyon').click();
  await fill(dialog(page), { 'Revizyon gerekçesi': 'Seri numarası düzeltildi' });
  await choose(page, { 'düzeltme.pdf': samplePdf() });
  await finishDialog(page, 'Taslağı Kaydet');
  await expect(revisions).toHaveText([/Rev\. 2Taslak.*Seri numarası/, /Rev\. 1Geçerli/]);
  await button(page, 'Yayımla').click();
  await finishDialog(page, 'Yayımla');
  await expect(revisions).toHaveText([/Geçerli/, /Yenisiyle değiştirildi/]);
  const first = await downloadBy(
    page,
    page.getByRole('link', { name: 'İndir: Buhar kazanı (Rev. 1)' }),
  );
  expect(first).toEqual({ name: 'Ölçüm Raporu İ.pdf', bytes: signed });

  await button(page, 'İşlemler: Buhar kazanı').click();
  await expect(page.getByRole('menuitem')).toHaveText(['Arşivle', 'Askıya al']);
  await page.getByRole('menuitem', { name: 'Askıya al' }).click();
  await fill(dialog(page), { 'Geri çekme nedeni': 'Ölçüm hatalı' });
  await finishDialog(page, 'Askıya al');
  await button(page, 'Askıdan çıkar').click();
  await finishDialog(page, 'Askıdan çıkar');
  await expect(page.getByRole('region', { name: 'Bilgiler' })).toContainText('Taslak');
  await expect(revisions.first()).toContainText('Geri çekildi');
});

test('a PDF is shown in its document’s screen, on a narrow window and a wide one', async ({
  pageWithPdfViewer: page,
  admin,
  product,
}) => {
  const { id } = await addDraft(admin, (await addOrganization(admin)).id, { name: 'Kazan' });
  await page.setViewportSize({ width: 390, height: 844 });
  await openAs(page, product.admin, `/admin/documents/${id}`);
  await expect(page.getByTitle('Önizleme: Kazan')).toBeVisible();
  await expectUsable(page);

  await page.setViewportSize({ width: 1440, height: 844 });
  await button(page, 'English').click();
  await expect(page.getByTitle('Preview: Kazan')).toBeVisible();
  await expectUsable(page);
});

test('an upload shows how far it has got, and cancelling it leaves nothing', async ({
  page,
  context,
  admin,
  product,
}) => {
  const { id } = await addOrganization(admin);
  await openAs(page, product.admin, `/admin/documents?organizationId=${id}&new`);
  await choose(page, {
    'büyük.pdf': Buffer.concat([samplePdf(), Buffer.alloc(2_000_000)]),
    'sıradaki.pdf': samplePdf(),
  });
  const network = await context.newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 100_000,
  });

  await button(dialog(page), 'Yükle').click();
  await expect(dialog(page).getByRole('progressbar')).toHaveAttribute(
    'aria-valuenow',
    /^[1-9]\d?$/,
  );
  const cancelled = page.waitForEvent('requestfailed', (request) => request.method() === 'POST');
  await finishDialog(page, 'İptal');
  await cancelled;
  expect((await admin.get(`/api/documents?organizationId=${id}`)).body.total).toBe(0);
});
