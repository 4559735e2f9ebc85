import { addImage, addRecord, historyOf, pathOf } from '../api/support/content';
import { bodyOf } from '../harness/client';
import { button, field, openItem, press } from './support/panel';
import { expect, signInPage, test } from './support/test';

test.beforeEach(({ page, product }) => signInPage(page, product.admin));

test('an item edited in the panel and by the API in turn loses nothing, even in a conflict', async ({
  page,
  admin,
}) => {
  const content = '<h2>Kapsam</h2><p><strong>Kalın</strong> ve <a href="/about">bağlantı</a></p>';
  const english = { titleEn: 'Service', contentEn: '<ul><li><p><em>One</em></p></li></ul>' };
  const { id } = await addRecord(admin, 'items', { content, ...english, status: 'published' });
  const at = pathOf('items', id);
  await openItem(page, id);

  await field(page, 'Başlık').fill('Panelden');
  await press(page, 'Yayınla');
  await field(page, 'Başlık').fill('Benim başlığım');
  await field(page, 'Standartlar').fill('EN ISO 17640');
  const theirs = await bodyOf(admin.patch(at, { title: 'Onun başlığı', features: ['Onun'] }));

  await button(page, 'Kaydet').click();
  await expect(page.getByText('Kaydedilmedi. Yazdıklarınız duruyor').first()).toBeVisible();
  await expect(field(page, 'Başlık')).toHaveAccessibleDescription(/kaydettiği: “Onun başlığı”/);
  await expect(field(page, 'Başlık')).toHaveValue('Benim başlığım');
  await expect(field(page, 'Özellikler')).toHaveValue('Onun');
  expect(await bodyOf(admin.get(at))).toEqual(theirs);

  await press(page, 'Kaydet');
  expect((await admin.patch(at, { order: 2, updatedAt: theirs.updatedAt })).status).toBe(409);
  expect(await bodyOf(admin.get(at))).toMatchObject({
    title: 'Benim başlığım',
    features: ['Onun'],
    standards: ['EN ISO 17640'],
    content,
    ...english,
    status: 'published',
    hasUnpublishedChanges: true,
  });
  expect((await historyOf(admin, id)).map(({ title }) => title).slice(0, 3)).toEqual([
    'Benim başlığım',
    'Onun başlığı',
    'Panelden',
  ]);

  await page.goto(
    await page.getByRole('link', { name: 'Kayıtlı taslağı önizle' }).getAttribute('href'),
  );
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Benim başlığım');
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Service');
  await expect(page.getByText('Preview · visitors do not see this')).toBeVisible();
});

test('the panel’s media library says where a file is used', async ({ page, admin }) => {
  const image = await addImage(admin);
  const { title } = await addRecord(admin, 'items', { image: image.url });
  await page.goto('/cms/admin/plugins/upload');
  await page.getByRole('checkbox', { name: image.name }).click();
  await page.getByRole('button', { name: /^(Sil|Delete)$/ }).click();
  await page.getByRole('alertdialog').getByRole('button').last().click();
  await expect(page.getByText(`${image.name} → ${title} (İçerik)`).first()).toBeVisible();
});
