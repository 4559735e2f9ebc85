import { mkdir, writeFile } from 'node:fs/promises';
import { addOrganization } from '../../api/support/people';
import { csvOf } from '../../api/support/workbooks';
import { bodyOf } from '../../harness/client';
import { samplePdf, unique } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import { button, chooseOrganization, field, openAs, row } from '../support/spa';
import { expect, test } from '../support/test';

const listWith = (day) => ({
  name: 'Liste.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(
    csvOf([
      ['Ekipman', 'Demirbaş Kodu', 'Tür', 'Tesis', 'Son Kontrol'],
      ['Örnek Vinç', '00417', 'Kaldırma Ekipmanı', 'Gebze', '05.03.2025'],
      ['Örnek Tank', 'HT-2019/44', 'Basınçlı Kap', 'Gebze', day],
    ]),
  ),
});

test('a list is mapped, corrected and imported, and a folder of reports finds its items', async ({
  page,
  admin,
  product,
}, testInfo) => {
  const { id, name } = await addOrganization(admin);
  await openAs(page, product.admin, '/admin/import');
  await chooseOrganization(page, page.getByRole('tabpanel'), name);

  await field(page, 'Dosya').setInputFiles(listWith('31.02.2025'));
  await expect(row(page, '3. satır, E sütunu')).toContainText(
    'Takvimde “31.02.2025” diye bir gün yok.',
  );
  await field(page, 'B · Demirbaş Kodu').selectOption({ label: 'Seri No' });
  await expect(row(page, 'Örnek Vinç')).toContainText('00417');
  await expectAccessible(page);

  await field(page, 'Dosya').setInputFiles(listWith('31.01.2025'));
  await expect(row(page, 'Örnek Tank')).toContainText('HT-2019/44');
  await expect(page.getByText('Oluşturulacak sahalar: Gebze')).toBeVisible();
  await button(page, '2 satırı içe aktar').click();
  await expect(page.getByText('2 kayıt eklendi')).toBeVisible();

  const folder = testInfo.outputPath('raporlar');
  await mkdir(folder, { recursive: true });
  const names = ['00417 04.03.2026.pdf', 'HT-2019-44 (00417 yanı).pdf', 'tarama.pdf', 'notlar.txt'];
  for (const file of names) await writeFile(`${folder}/${file}`, samplePdf());
  await page.getByRole('tab', { name: 'PDF raporlar' }).click();
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await expect(page.getByText('PDF olmayan 1 dosya atlandı.')).toBeVisible();
  const [crane, either, scan] = names.map((file) => page.getByRole('group', { name: file }));
  await expect(field(crane, 'Kontrol tarihi')).toHaveValue('2026-03-04');
  const reportNumber = unique('R');
  await field(crane, 'Rapor No').fill(reportNumber);
  await either.getByRole('checkbox', { name: 'Örnek Tank' }).check();
  await field(either, 'Sonuç').selectOption({ label: 'Uygun değil' });
  await scan.getByPlaceholder('Ad veya seri no').fill('vinc');
  await page.getByRole('option', { name: 'Örnek Vinç · 00417' }).click();
  await page.keyboard.press('Escape');
  await field(page, 'Sonucu boş olanlar için').selectOption({ label: 'Uygun' });
  await button(page, 'Boş tarihleri son kontrolden al').click();
  await page.getByLabel('Yükledikten sonra yayımla').check();
  await expectAccessible(page);

  // The first upload arrives, but its answer is lost.
  await page.evaluate(() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
      if (body instanceof FormData) {
        this.onload = this.onerror;
        XMLHttpRequest.prototype.send = send;
      }
      send.call(this, body);
    };
  });
  await button(page, '3 raporu onayla ve yükle').click();
  await expect(page.getByText('1 rapor yüklenemedi')).toBeVisible();
  await expect(page.getByText('2 rapor kaydedildi.')).toBeVisible();
  await button(page, '1 raporu onayla ve yükle').click();
  await expect(page.getByText('3 rapor kaydedildi.')).toBeVisible();

  const listed = async (list) =>
    (await bodyOf(admin.get(`/api/${list}?organizationId=${id}`))).items;
  expect((await listed('documents')).map(({ status }) => status)).toEqual([
    'final',
    'final',
    'final',
  ]);
  expect(await listed('documents')).toContainEqual(expect.objectContaining({ reportNumber }));
  expect(await listed('equipment')).toMatchObject([
    { serialNumber: 'HT-2019/44', result: 'unfit', nextDueDate: '2026-01-31' },
    { serialNumber: '00417', result: 'fit', nextDueDate: '2027-03-04' },
  ]);
});
