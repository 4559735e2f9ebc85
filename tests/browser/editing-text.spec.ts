import { addRecord, panelOf, pathOf } from '../api/support/content';
import { bodyOf } from '../harness/client';
import { unique } from '../harness/samples';
import { expectUsable, finishForm, record, sampleImage, search } from './support/editing';
import { button, dialog, field, fill, finishDialog, openAs } from './support/spa';
import { expect, test } from './support/test';
import { CLEANED, pasteFromWord } from './support/word';

function editor(page, language = 'Türkçe') {
  return page.getByRole('textbox', { name: `İçerik (${language})`, exact: true });
}

async function openItem({ page, admin, product }, fields) {
  const item = await addRecord(admin, 'items', fields);
  await openAs(page, product.admin, `/admin/content?edit=${item.id}`);
  await expect(field(page, 'Başlık (Türkçe)')).toHaveValue(item.title);
  return { ...item, stored: () => bodyOf(admin.get(pathOf('items', item.id))) };
}

test('plain text becomes rich, takes a link and an image, and warns before it turns plain again', async ({
  page,
  admin,
  product,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  const item = await openItem({ page, admin, product });
  await editor(page).fill('t < 8 mm\n\nİkinci ');
  expect(scripts.join()).not.toContain('rich-editor');

  await page.getByText('Gelişmiş editör').click();
  await expect(editor(page).locator('p')).toHaveText(['t < 8 mm', 'İkinci']);
  expect(scripts.join()).toContain('rich-editor');
  const tools = page.getByRole('toolbar').first();
  await editor(page).click();
  await editor(page).press('Control+End');
  await editor(page).press('Enter');
  await button(tools, 'Bağlantı ekle').click();
  await fill(dialog(page), { 'Bağlantı metni': 'Yazın', 'Bağlantı adresi (URL)': 'contact' });
  await button(dialog(page), 'Ekle').click();
  await expect(dialog(page)).toContainText('Adres /, https://');
  await field(dialog(page), 'Bağlantı adresi (URL)').fill('/contact');
  await finishDialog(page, 'Ekle');
  await expect(editor(page)).toBeFocused();
  await editor(page).press('Enter');

  const image = await sampleImage();
  await button(tools, 'Görsel ekle').click();
  await button(dialog(page), 'Kütüphaneden seç').click();
  await field(dialog(page), 'Dosya').setInputFiles(image);
  await dialog(page).getByRole('listitem').getByText(image.name).click();
  await field(dialog(page), 'Alt metin').fill('Kaynak dikişi');
  await finishDialog(page, 'Ekle');

  await page.getByText('Basit metin').click();
  await expect(dialog(page)).toContainText('yalnızca yazı kalır');
  await finishDialog(page, 'İptal');
  await finishForm(page);
  expect((await item.stored()).content).toMatch(
    /^<p>t &lt; 8 mm<\/p><p>İkinci<\/p><p><a href="\/contact">Yazın<\/a><\/p><p><img src="\/uploads\/[^"]+" alt="Kaynak dikişi"><\/p>$/,
  );

  await page.goto(`/admin/content?edit=${item.id}`);
  await page.getByText('Basit metin').click();
  await finishDialog(page, 'Biçimlendirmeyi kaldır');
  await expect(editor(page)).toHaveValue('t < 8 mm\n\nİkinci\n\nYazın');
});

test('a paste from Word keeps headings and lists, and drops styles', async ({
  page,
  admin,
  product,
}) => {
  const item = await openItem({ page, admin, product }, { content: '<h2>Türkçe</h2>' });
  await pasteFromWord(editor(page, 'İngilizce'));
  expect(await editor(page, 'İngilizce').innerHTML()).toBe(CLEANED);
  await expect(page.getByText('görseller alınamadı')).toBeVisible();
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Kaydedildi!')).toBeVisible();
  expect(await item.stored()).toMatchObject({ content: '<h2>Türkçe</h2>', contentEn: CLEANED });
});

test('a save over a change from the panel shows both texts, and loses neither', async ({
  page,
  admin,
  product,
}) => {
  const item = await openItem({ page, admin, product });
  await fill(page, { 'İçerik (Türkçe)': 'Benim metnim', 'Başlık (İngilizce)': 'Mine' });
  await bodyOf(panelOf(admin).save(item.id, 'tr', { content: '<p>Onun metni</p>', order: 9 }));
  await button(page, 'Kaydet').click();

  await expect(page.getByRole('alert')).toContainText('başkası tarafından değiştirildi');
  const mine = page.getByRole('group', { name: 'Sizin sürümünüz: İçerik' });
  const theirs = page.getByRole('group', { name: 'Diğer kişinin sürümü: İçerik' });
  await expect(theirs).toContainText('Onun metni');
  await expect(field(page, 'Sıra')).toHaveValue('9');
  await expectUsable(page);
  await button(theirs, 'Bunu kullan').click();
  await expect(editor(page)).toHaveValue('Onun metni');
  await button(mine, 'Bunu kullan').click();
  await finishForm(page);
  expect(await item.stored()).toMatchObject({
    content: '<p>Benim metnim</p>',
    titleEn: 'Mine',
    order: 9,
  });
});

test('what is typed outlives a refusal and a search, and is not dropped unasked', async ({
  page,
  admin,
  product,
}) => {
  const other = await addRecord(admin, 'items');
  await openItem({ page, admin, product });
  await fill(page, { 'Başlık (İngilizce)': 'Typed', 'Adres (slug)': other.slug });
  await button(page, 'Kaydet').click();
  await expect(page.getByText('başka bir içerikte kullanılıyor')).toBeVisible();
  await search(page, other.title);

  for (const leave of [
    button(record(page, other.title), 'Düzenle'),
    page.getByRole('link', { name: 'Genel Bakış’a dön' }),
  ]) {
    await leave.click();
    await expect(dialog(page)).toContainText('Kaydedilmemiş değişiklikler');
    await finishDialog(page, 'İptal');
    await expect(field(page, 'Başlık (İngilizce)')).toHaveValue('Typed');
  }
  await button(record(page, other.title), 'Düzenle').click();
  await finishDialog(page, 'Değişiklikleri at');
  await expect(field(page, 'Başlık (Türkçe)')).toHaveValue(other.title);
});

test('untranslated items and unpublished changes are marked', async ({ page, admin, product }) => {
  const word = unique('Çeviri');
  const english = { titleEn: 'Done', contentEn: 'Done', status: 'published' };
  const done = await addRecord(admin, 'items', { title: `${word} tam`, ...english });
  await addRecord(admin, 'items', { title: `${word} yarım`, titleEn: 'Half' });
  await bodyOf(panelOf(admin).save(done.id, 'tr', { content: '<p>Panelden</p>' }));

  await openAs(page, product.admin, `/admin/content?q=${word}`);
  await expect(record(page, done.title)).toContainText('TR/EN');
  await expect(record(page, done.title)).toContainText('Yayımlanmamış değişiklikler');
  await record(page, done.title).getByRole('button', { name: 'İşlemler' }).click();
  await page.getByRole('menuitem', { name: 'Değişiklikleri yayımla' }).click();
  await expect(page.getByText('Yayımlanmamış değişiklikler')).toHaveCount(0);
  await field(page, 'Çeviri').selectOption('İngilizcesi eksik');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/yarım/]);
});
