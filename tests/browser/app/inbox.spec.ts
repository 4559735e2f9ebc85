import { readFile } from 'node:fs/promises';
import { minutesAgo, withDatabase } from '../../api/support/database';
import { addStaff } from '../../api/support/people';
import { addMessage, addRequest } from '../../api/support/requests';
import { bodyOf } from '../../harness/client';
import { unique } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import { button, dialog, field, finishDialog, heading, openAs, row } from '../support/spa';
import { expect, test } from '../support/test';

test('a manager finds a quote, notes, answers and converts it, and its markup stays text', async ({
  page,
  admin,
  product,
}) => {
  const companyName = `<b>${unique('Çelik')}</b>`;
  const projectDescription = '<img src=x onerror=alert(1)>\nİkinci satır';
  const { email, reference } = await addRequest(product.url, {
    companyName,
    projectDescription,
    urgency: 'urgent',
  });
  const earlier = await addMessage(product.url, { email });

  await openAs(page, await addStaff(admin, 'manager'), '/admin/requests?kind=quote');
  await field(page, 'Ara').fill(`CELIK ${email}`);
  await expect(page.getByText('1 kayıt', { exact: true })).toBeVisible();
  await expect(page).toHaveURL(/q=/);
  await expect(row(page, reference)).toContainText(/Yeni.*Acil/);
  await button(page, 'Dışa aktar').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv.match(/\b\w{5}-\w{5}(?="?[;,])/g)).toEqual([reference]);

  await page.getByRole('link', { name: companyName }).click();
  await expect(heading(page, companyName)).toBeVisible();
  expect(await page.getByText('<img src=x').innerText()).toBe(projectDescription);
  await expect(page.getByRole('link', { name: earlier.subject })).toBeVisible();

  const timeline = page.getByRole('region', { name: 'Geçmiş' });
  await field(page, 'Yanıtınız').fill('Teklifimizi yarın ileteceğiz.');
  await page.getByRole('tab', { name: 'İç not' }).click();
  await field(page, 'Notunuz').fill('Telefonla görüşüldü');
  await field(page, 'Notunuz').press('Control+Enter');
  await expect(timeline).toContainText('Telefonla görüşüldü');
  await page.getByRole('tab', { name: 'E-postayla yanıtla' }).click();
  await button(page, 'Yanıtı gönder').dblclick();
  await expect(timeline.getByText('Gönderildi', { exact: true })).toHaveCount(1);
  await product.mail.waitForMail(email, /yarın ileteceğiz/);
  await expect(field(page, 'Durum')).toHaveValue('in-progress');
  await field(page, 'Durum').selectOption({ label: 'Teklif verildi' });
  await button(page, 'Kaydet').click();
  await expect(timeline).toContainText('durumu değiştirdi: Teklif verildi');
  await page.evaluate(() => window.scrollTo(0, 0));
  await expectAccessible(page);

  await button(page, 'İşe dönüştür').click();
  await dialog(page).getByRole('radio', { name: 'Yeni firma' }).check();
  await expect(field(dialog(page), 'Yeni firmanın adı')).toHaveValue(companyName);
  await expect(field(dialog(page), 'Açıklama')).toHaveValue(projectDescription);
  await field(dialog(page), 'Yeni projenin adı').fill('Tank kontrolleri');
  await expectAccessible(page);
  await finishDialog(page, 'Dönüştür');
  await expect(field(page, 'Durum')).toHaveValue('won');
  await page.getByRole('link', { name: /^Proje: PRJ/ }).click();
  await expect(heading(page, 'Tank kontrolleri')).toBeVisible();
});

test('an admin exports and erases a person’s data, and is told what a retention would remove', async ({
  page,
  admin,
  product,
}) => {
  const { id, email, reference } = await addRequest(product.url);
  const old = await addRequest(product.url);
  await withDatabase(product, (db) =>
    db('requests')
      .where({ id: old.id })
      .update({ last_activity_at: minutesAgo(3100 * 24 * 60) }),
  );

  await openAs(page, product.admin, `/admin/requests/${id}`);
  await page.getByRole('link', { name: 'Kişisel verilerini görüntüle' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Verileri dışa aktar' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(reference);
  await button(page, 'Verileri sil').click();
  await expect(dialog(page).getByRole('list', { name: 'Silinecekler' })).toContainText(
    'Talepler 1',
  );
  await expect(dialog(page).getByRole('list', { name: 'Kalacaklar' })).toContainText(
    'Yayımlanmış raporlar',
  );
  await expectAccessible(page);
  await finishDialog(page, 'Kalıcı olarak sil');
  await expect(page.getByText(`${email} adresiyle ilgili kayıt yok.`)).toBeVisible();

  try {
    await field(page, 'Talepler (gün)').fill('3000');
    await expect(page.getByText('1 talep (1 tanesi açık) ve 0 sohbet')).toBeVisible();
    await button(page, 'Kaydet').click();
    await finishDialog(page, 'İptal');
    expect((await admin.get('/api/privacy/retention')).body).toMatchObject({ requestDays: null });
    await button(page, 'Kaydet').click();
    await finishDialog(page, 'Kaydet ve sil');
    await expect(button(page, 'Kaydedildi!')).toBeVisible();
    await expect.poll(async () => (await admin.get(`/api/requests/${old.id}`)).status).toBe(404);
  } finally {
    await bodyOf(admin.patch('/api/privacy/retention', { requestDays: null }));
  }
  await page.goBack();
  await expect(heading(page, 'Talep bulunamadı')).toBeVisible();
});
