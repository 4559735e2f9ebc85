import { readFile } from 'node:fs/promises';
import { addDraft, addOrganization } from '../../cms/test/support/people';
import { samplePdf, unique } from '../../ops/testing/samples';
import { expectAccessible } from '../support/axe';
import {
  button,
  chooseAction,
  chooseOrganization,
  dialog,
  field,
  fill,
  finishDialog,
  openAs,
  row,
} from '../support/spa';
import { expect, test } from '../support/test';

function choose(page, name, buffer) {
  return field(dialog(page), 'Dosya').setInputFiles({ name, mimeType: 'application/pdf', buffer });
}

test('a draft is uploaded, given a better file and released', async ({ page, admin, product }) => {
  const firm = await addOrganization(admin);
  const number = unique('MHK');
  await openAs(page, product.admin, `/admin/documents?q=${number}`);
  await button(page, 'Döküman Yükle').click();
  await chooseOrganization(page, dialog(page), firm.name);
  await fill(dialog(page), { 'Döküman Adı': 'Hava tankı', 'Rapor Numarası': number });
  await field(dialog(page), 'Yöntem').selectOption('UT');

  await choose(page, 'kurulum.exe', samplePdf());
  await expect(dialog(page).getByRole('alert')).toContainText('kurulum.exe');
  await choose(page, 'sahte.pdf', Buffer.from('Not a PDF at all'));
  await button(dialog(page), 'Yükle').click();
  await expect(dialog(page).getByRole('alert')).toContainText('sahte.pdf dosyasının içeriği');
  await expectAccessible(page);
  await choose(page, 'ilk.pdf', samplePdf());
  await finishDialog(page, 'Yükle');
  await expect(row(page, number)).toContainText(/Hava tankı.*Rapor · UT.*Taslak/);

  const signed = samplePdf('Signed');
  await chooseAction(page, number, 'Dosyayı değiştir');
  await choose(page, 'Ölçüm Raporu İ.pdf', signed);
  await finishDialog(page, 'Yükle');
  await button(row(page, number), 'Yayımla').click();
  await finishDialog(page, 'Yayımla');
  await expect(row(page, number)).toContainText('Final');
  await expect(row(page, number).getByRole('button')).toHaveCount(0);

  const started = page.waitForEvent('download');
  await page.getByRole('link', { name: 'İndir: Hava tankı' }).click();
  const download = await started;
  expect(download.suggestedFilename()).toBe('Ölçüm Raporu İ.pdf');
  expect(await readFile(await download.path())).toEqual(signed);
});

test('an upload shows how far it has got, and cancelling it leaves nothing', async ({
  page,
  context,
  admin,
  product,
}) => {
  const { id } = await addOrganization(admin);
  await openAs(page, product.admin, `/admin/documents?organizationId=${id}`);
  await button(page, 'Döküman Yükle').click();
  await choose(page, 'büyük.pdf', Buffer.concat([samplePdf(), Buffer.alloc(8_000_000)]));
  const network = await context.newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 200_000,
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

test('an organization is created and renamed, and its draft deleted', async ({
  page,
  admin,
  product,
}) => {
  const mark = unique('x');
  await openAs(page, product.admin, `/admin/organizations?q=${mark}`);
  await button(page, 'Yeni Firma').click();
  await field(dialog(page), 'Firma Adı').fill(`Örnek ${mark}`);
  await finishDialog(page, 'Oluştur');
  await chooseAction(page, mark, 'Yeniden adlandır');
  await field(dialog(page), 'Firma Adı').fill(`<b>Örnek</b> ${mark}`);
  await finishDialog(page, 'Kaydet');

  const [firm] = (await admin.get(`/api/organizations?q=${mark}`)).body.items;
  await addDraft(admin, firm.id, { name: 'Yanlış taslak' });
  await row(page, `<b>Örnek</b> ${mark}`).getByRole('link', { name: 'Dökümanlar' }).click();
  await expect(page.getByRole('textbox', { name: 'Firma' })).toHaveValue(firm.name);
  await chooseAction(page, 'Yanlış taslak', 'Sil');
  await finishDialog(page, 'Sil');
  await button(page, 'Filtreleri temizle').click();
  await expect(page).toHaveURL('/admin/documents');
  await expect(page.getByRole('textbox', { name: 'Firma' })).toBeEmpty();
});
