import { addRecord } from '../api/support/content';
import { addStaff } from '../api/support/people';
import { bodyOf } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { expectUsable, sampleImage, search, watchRefusals } from './support/editing';
import { button, dialog, field, finishDialog, openAs, row } from './support/spa';
import { expect, test } from './support/test';

function pdf(name, buffer = samplePdf()) {
  return { name, mimeType: 'application/pdf', buffer };
}

test('an editor uploads, finds, describes and deletes files, but not one in use', async ({
  page,
  admin,
}) => {
  const refused = watchRefusals(page);
  const stem = unique('Ölçüm');
  const image = await sampleImage(`${stem}.png`);
  await openAs(page, await addStaff(admin, 'editor'), '/admin/media');
  await button(page, 'Dosya Yükle').click();
  await field(dialog(page), 'Dosya').setInputFiles([
    pdf('büyük.pdf', Buffer.alloc(10 * 1024 ** 2 + 1)),
    pdf('sahte.pdf', Buffer.from('Yalnızca metin')),
    image,
    pdf(`${stem}-1.pdf`),
    pdf(`${stem}-2.pdf`),
  ]);
  await expect(dialog(page).getByText(/· Yüklendi$/)).toHaveCount(3);
  await expect(dialog(page).getByRole('alert')).toHaveText([
    'büyük.pdf dosyası çok büyük. Maksimum 10 MB olmalıdır.',
    /sahte\.pdf dosyasının içeriği/,
  ]);
  await finishDialog(page, 'Kapat');

  const cards = page.getByRole('list', { name: 'Medya kütüphanesi' }).getByRole('listitem');
  await search(page, stem.replace('Ölçüm', 'olcum'));
  await expect(cards).toHaveCount(3);
  const { counts } = await bodyOf(admin.get('/api/media'));
  await expect(page.getByText(`Dökümanlar ${counts.document}`)).toBeVisible();
  await field(page, 'Tür').selectOption('Görseller');
  await expect(cards).toHaveCount(1);
  await cards.getByText(image.name).click();
  await field(dialog(page), 'Alt metin').fill('Kumpasla ölçüm');
  const logo = await dialog(page).getByRole('link').getAttribute('href');
  await finishDialog(page, 'Kaydet');
  const reference = await addRecord(admin, 'references', { logo, status: 'inactive' });

  await field(page, 'Tür').selectOption('');
  await page.getByText('Liste', { exact: true }).click();
  await expect(row(page, image.name)).toContainText('Kumpasla ölçüm');
  await row(page, `${stem}-1`).getByRole('button', { name: 'İşlemler' }).click();
  await page.getByRole('menuitem', { name: 'Sil' }).click();
  await expect(dialog(page)).toContainText(
    'Bu medya dosyasını silmek istediğinizden emin misiniz?',
  );
  await finishDialog(page, 'Sil');
  await button(page, 'Tümünü Seç').click();
  await button(page, 'Seçimi Kaldır').click();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);
  await button(page, 'Tümünü Seç').click();
  await page.setViewportSize({ width: 390, height: 844 });
  await expectUsable(page);
  await button(page, 'Seçilenleri Sil (2)').click();
  await expect(dialog(page)).toContainText('Seçili 2 dosyayı silmek istediğinizden emin misiniz?');
  await button(dialog(page), 'Sil').click();

  await expect(dialog(page)).toContainText('Kullanımdaki dosyalar silinmedi');
  expect((await admin.get(`/api/media?q=${stem}`)).body.items).toMatchObject([{ url: logo }]);
  await dialog(page).getByRole('link', { name: reference.name }).click();
  await expect(field(page, 'Logo')).toHaveValue(logo);
  expect(refused).toEqual([]);
});

test('an upload shows how much has gone, and can be stopped', async ({ page, product, admin }) => {
  const name = `${unique('yavaş')}.pdf`;
  await openAs(page, product.admin, '/admin/media?new');
  await expect(dialog(page)).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Network.enable');
  await browser.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 200_000,
  });
  const padded = Buffer.concat([samplePdf(), Buffer.alloc(8 * 1024 ** 2, ' ')]);
  await field(dialog(page), 'Dosya').setInputFiles(pdf(name, padded));
  await expect(dialog(page).getByRole('progressbar')).toHaveAttribute(
    'aria-valuenow',
    /^[1-9]\d?$/,
  );
  await button(dialog(page), `Kaldır: ${name}`).click();
  await finishDialog(page, 'Kapat');
  expect((await admin.get(`/api/media?q=${name}`)).body.total).toBe(0);
});
