import { sanitizeRichText } from '@mihenk/shared/content/rich-text';
import { addImage, addRecord, pathOf } from '../api/support/content';
import { addStaff } from '../api/support/people';
import { bodyOf } from '../harness/client';
import { unique } from '../harness/samples';
import { FOR_A_PUBLISH } from './support/editing';
import { button, choose, field, openItem, press } from './support/panel';
import { expect, signInPage, test } from './support/test';
import { CLEANED, pasteFromWord } from './support/word';

test('an editor writes a service in both languages, and it reaches the site', async ({
  page,
  admin,
}) => {
  const refused = [];
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  const mark = unique('x');
  await signInPage(page, await addStaff(admin, 'editor'));
  await openItem(page, 'create');
  await expect(page).toHaveTitle(/\| Mihenk$/);

  await field(page, 'Başlık').fill(`Işık Ölçümü ${mark}`);
  await choose(page, 'Tür', 'Hizmet');
  await field(page, 'İçerik').pressSequentially('Ayrıntı: ');
  await button(page, 'Bağlantı').click();
  await field(page, 'Bağlantı adresi').fill('javascript:x');
  await button(page, 'Uygula').click();
  await expect(page.getByText('ile başlamalıdır')).toBeVisible();
  await field(page, 'Bağlantı adresi').fill('/laboratory');
  await field(page, 'Bağlantı metni').fill('laboratuvar');
  await page.keyboard.press('Enter');
  await button(page, 'Görsel ekle').click();
  await page
    .getByRole('dialog')
    .getByRole('checkbox', { name: /logo|image|weld/ })
    .first()
    .click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Bitir|Tamamla/ })
    .click();
  await field(page, 'Özellikler').fill('Birinci özellik\nİkinci özellik');
  await press(page, 'Kaydet');
  await expect(field(page, 'Adres (slug)')).toHaveValue(`isik-olcumu-${mark}`);

  await choose(page, 'İçerik dili', 'English');
  await expect(field(page, 'İçerik')).toHaveText('');
  await field(page, 'Başlık').fill('Light measurement');
  await pasteFromWord(field(page, 'İçerik'));
  await press(page, 'Yayınla');

  const site = (path) => async () => (await page.request.get(`${path}/isik-olcumu-${mark}`)).text();
  await expect.poll(site('/en/services'), FOR_A_PUBLISH).toContain('Light measurement');
  const turkish = await site('/services')();
  expect(turkish).toContain('İkinci özellik');
  expect(turkish).toContain('<a href="/laboratory">laboratuvar</a>');
  const [item] = (await bodyOf(admin.get(`${pathOf('items')}?q=${mark}`))).items;
  expect(item).toMatchObject({
    content: expect.stringContaining('<img src="/uploads/'),
    contentEn: CLEANED,
  });
  expect(refused).toEqual([]);
  // Its English text is Turkish, which other tests on this product would report.
  await bodyOf(admin.delete(pathOf('items', item.id)));
});

test('the editor loses nothing that the sanitiser allows', async ({ page, product, admin }) => {
  const { url } = await addImage(admin);
  const content = sanitizeRichText(
    [
      '<h2>Bir</h2><h3>İki</h3><h4>Üç</h4>',
      '<p><strong>a</strong><em>b</em><u>c</u><s>d</s>R<sub>m</sub> mm<sup>2</sup><br>e &amp; f &lt; g</p>',
      `<p><a href="/about"><code>kod</code></a> <a href="mailto:a@example.com"><img src="${url}" alt="Şema" title="Başlık" width="40" height="20"></a></p>`,
      '<ol start="3"><li><p>h</p><ul><li><p>i</p></li></ul></li></ol>',
      '<blockquote><p>j</p></blockquote><pre><code>k\n  l</code></pre><hr>',
      '<table><tbody><tr><th colspan="2"><p>m</p></th></tr><tr><td rowspan="2"><p>n</p></td><td><p>o</p></td></tr><tr><td><p>p</p></td></tr></tbody></table>',
      '<p>Son</p>',
    ].join(''),
  );
  const { id } = await addRecord(admin, 'items', { content });
  await signInPage(page, product.admin);
  await openItem(page, id);
  await field(page, 'İçerik').getByText('Son').click();
  await page.keyboard.press('End');
  await page.keyboard.type('!');
  await press(page, 'Kaydet');
  expect((await bodyOf(admin.get(pathOf('items', id)))).content).toBe(
    content.replace('Son', 'Son!'),
  );
});

test('a refusal shows at its field in the chosen language, and keeps what was typed', async ({
  page,
  product,
  admin,
}) => {
  const { id } = await addRecord(admin, 'items');
  await signInPage(page, product.admin);
  await page.addInitScript(() => localStorage.setItem('mihenk.language', 'en'));
  await openItem(page, id);
  await field(page, 'Title').fill('Typed');
  await field(page, 'Slug').fill('ndt-services');
  await button(page, 'Save').click();
  await expect(field(page, 'Slug')).toHaveAccessibleDescription(
    /already has the slug ndt-services/,
  );
  await expect(field(page, 'Title')).toHaveValue('Typed');

  await button(page, 'More actions').click();
  await expect(page.getByRole('menuitem', { name: /^Delete/ })).toHaveText([
    'Delete entry (both languages)',
  ]);
});

test('a test’s category is chosen from the list', async ({ page, product, admin }) => {
  const { id } = await addRecord(admin, 'labTests');
  await signInPage(page, product.admin);
  await openItem(page, id, 'lab-test');
  await choose(page, 'Kategori', 'Termal Testler');
  await button(page, 'Kaydet').click();
  await expect
    .poll(() => bodyOf(admin.get(pathOf('labTests', id))))
    .toMatchObject({ category: 'Termal Testler', categoryEn: 'Thermal Tests' });
});

test('logging out of the panel ends our session, and leads to our sign-in', async ({
  page,
  admin,
}) => {
  await signInPage(page, await addStaff(admin, 'editor'));
  await page.goto('/cms/admin');
  await page.getByRole('button', { name: 'Sample editor' }).click();
  await page.getByRole('menuitem', { name: 'Çıkış' }).click();
  await expect(page).toHaveURL(/\/login\?next=/);
  expect((await page.request.get('/api/auth/me')).status()).toBe(401);
});
