import { addRecord, pathOf } from '../api/support/content';
import { addStaff } from '../api/support/people';
import { bodyOf } from '../harness/client';
import { unique } from '../harness/samples';
import { expectUsable, record, recordAction, watchRefusals } from './support/editing';
import { button, dialog, field, fill, finishDialog, openAs, row } from './support/spa';
import { expect, test } from './support/test';

test('an editor brings back an earlier version, and a deleted item', async ({ page, admin }) => {
  const refused = watchRefusals(page);
  const editor = await addStaff(admin, 'editor');
  const { id, title } = await addRecord(admin, 'items', { content: '<p>İlk metin</p>' });
  await bodyOf(editor.client.patch(pathOf('items', id), { content: '<p>Son metin</p>' }));
  await openAs(page, editor, `/admin/content?q=${title}`);

  await recordAction(page, title, 'Geçmiş');
  await dialog(page).getByRole('button', { name: 'Güncellendi Sample editor' }).click();
  await expect(dialog(page).getByRole('group', { name: 'Önce' })).toContainText('İlk metin');
  await expect(dialog(page).getByRole('group', { name: 'Sonra' })).toContainText('Son metin');
  await expectUsable(page);
  await dialog(page).getByRole('button', { name: 'Oluşturuldu' }).click();
  await button(
    dialog(page).getByRole('region', { name: 'Oluşturuldu' }),
    'Bu sürümü geri yükle',
  ).click();
  await finishDialog(page, 'Geri yükle');
  await expect(record(page, title)).toContainText('İlk metin');

  await recordAction(page, title, 'Sil');
  await finishDialog(page, 'Sil');
  await expect(record(page, title)).toHaveCount(0);
  await button(page, 'Silinenler').click();
  await button(row(page, title), 'Geri yükle').click();
  await expect(row(page, title)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(record(page, title)).toContainText('İlk metin');
  expect(refused).toEqual([]);
});

test('an unsaved item is previewed as the site would show it', async ({ page, admin }) => {
  const title = unique('Önizlenen');
  await openAs(page, await addStaff(admin, 'editor'), '/admin');
  await page.getByRole('link', { name: 'Yeni içerik' }).click();
  await fill(page, {
    'Başlık (Türkçe)': title,
    'Başlık (İngilizce)': 'Previewed',
    'İçerik (Türkçe)': 'Metin',
  });
  await button(page, 'Önizle').click();
  const heading = dialog(page).frameLocator('iframe').getByRole('heading', { level: 1 });
  await expect(heading).toHaveText(title, { timeout: 90_000 });
  await dialog(page).getByText('English').click();
  await expect(heading).toHaveText('Previewed');
  expect((await admin.get(`/api/content/items?q=${title}`)).body.total).toBe(0);
});

test('publishing is scheduled in the firm’s time, and cancelled', async ({ newPage, admin }) => {
  const page = await newPage({ timezoneId: 'America/New_York' });
  const { id, title } = await addRecord(admin, 'items');
  await openAs(page, await addStaff(admin, 'editor'), `/admin/content?q=${title}`);
  await recordAction(page, title, 'Zamanla');
  const time = field(dialog(page), 'Yayımlanma zamanı');
  await time.pressSequentially('12');
  await button(dialog(page), 'Kaydet').click();
  await expect(dialog(page)).toContainText('Tarihi ve saati birlikte girin');
  await time.fill('2020-01-01T09:00');
  await button(dialog(page), 'Kaydet').click();
  await expect(dialog(page)).toContainText('Gelecekteki bir zaman seçin');
  await time.fill('2099-10-29T00:30');
  await finishDialog(page, 'Kaydet');
  await expect(record(page, title)).toContainText('Yayımlanacak: 29 Eki 2099 00:30');
  const { publishAt } = await bodyOf(admin.get(`${pathOf('items', id)}/schedule`));
  expect(publishAt).toBe('2099-10-28T21:30:00.000Z');

  await recordAction(page, title, 'Zamanla');
  await expect(time).toHaveValue('2099-10-29T00:30');
  await time.clear();
  await finishDialog(page, 'Kaydet');
  await expect(record(page, title)).not.toContainText('Yayımlanacak');
});
