import { addPendingCustomer, addStaff, tryPassword } from '../../api/support/people';
import { uniqueEmail } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import {
  button,
  chooseAction,
  dialog,
  field,
  fill,
  finishDialog,
  heading,
  openAs,
  row,
} from '../support/spa';
import { expect, test } from '../support/test';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a member of staff is created with a generated password, edited, deactivated and deleted', async ({
  page,
  product,
}) => {
  const email = uniqueEmail('staff');
  const form = dialog(page);
  await openAs(page, product.admin, `/admin/users?q=${email}`);
  await button(page, 'Yeni Yönetici Kullanıcı').click();
  await expect(field(form, 'Editör')).toBeChecked();
  await fill(form, { 'Ad Soyad': 'Örnek Personel', 'E-posta': email, Şifre: 'kisa' });
  await expect(form).toContainText('Şifre gücü: Zayıf');
  await button(form, 'Oluştur').click();
  await expect(field(form, 'Şifre')).toHaveAccessibleDescription(
    'Şifre gereksinimleri: Şifre en az 8 karakter olmalıdır, En az bir büyük harf içermelidir, En az bir rakam içermelidir',
  );
  await field(form, 'Şifre').fill('Ortanca1');
  await expect(form).toContainText('Şifre gücü: Orta');

  await button(form, 'Şifre oluşturucu').click();
  const generated = field(form, 'Oluşturulan şifre');
  await expect(generated).toHaveValue(/^.{12}$/);
  await field(form, 'Basit (harf ve rakam)').check();
  await form.getByRole('slider', { name: 'Uzunluk' }).press('End');
  await expect(generated).toHaveValue(/^[A-Za-z0-9]{32}$/);
  await button(form, 'Kopyala').click();
  await expect(button(form, 'Kopyalandı!')).toBeVisible();
  const password = await page.evaluate(() => navigator.clipboard.readText());
  await button(form, 'Bu şifreyi kullan').click();
  await expect(form).toContainText('Şifre gücü: Güçlü');
  await expectAccessible(page);
  await finishDialog(page, 'Oluştur');
  await expect(page.getByText('Yönetici kullanıcı başarıyla oluşturuldu!')).toBeVisible();

  await chooseAction(page, email, 'Düzenle');
  await field(form, 'Yönetici').check();
  await finishDialog(page, 'Kaydet');
  await expect(page.getByText('Kullanıcı başarıyla güncellendi!')).toBeVisible();
  expect((await tryPassword(product.url, email, password)).body.user.role).toBe('manager');

  await chooseAction(page, email, 'Şifre sıfırlama bağlantısı');
  await expect(page.getByText(`Bağlantı ${email} adresine gönderildi.`)).toBeVisible();
  await product.mail.waitForMail(email, /reset-password/);

  await chooseAction(page, email, 'Pasif yap');
  await finishDialog(page, 'Pasif yap');
  expect((await tryPassword(product.url, email, password)).status).toBe(401);

  await chooseAction(page, email, 'Sil');
  await finishDialog(page, 'Sil');
  await expect(row(page, email)).toHaveCount(0);
});

test('the other tab lists the registrations that wait', async ({ page, product }) => {
  const { email } = await addPendingCustomer(product.url);
  await openAs(page, product.admin, `/admin/users?q=${email}`);
  await page.getByRole('tab', { name: /^Müşteri Kayıt Talepleri \d+$/ }).click();
  await expect(button(row(page, email), 'Onayla')).toBeVisible();
});

test('a row is edited by keyboard alone, and Escape asks before dropping changes', async ({
  page,
  admin,
  product,
}) => {
  const { email } = await addStaff(admin, 'editor');
  await openAs(page, product.admin, `/admin/users?q=${email}`);
  const menu = row(page, email).getByRole('button', { name: 'İşlemler' });
  const name = field(page.getByRole('dialog').first(), 'Ad Soyad');
  await menu.press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Düzenle' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(name).toBeFocused();
  await name.fill('Örnek Klavye');

  await page.keyboard.press('Escape');
  await expect(dialog(page)).toHaveAccessibleName('Kaydedilmemiş değişiklikler');
  await expect(button(dialog(page), 'İptal')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(name).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(row(page, email)).toContainText('Örnek Klavye');
  await expect(menu).toBeFocused();
});

for (const [role, links] of Object.entries({
  manager: [
    'Genel Bakış',
    'Talepler',
    'Canlı Destek',
    'Firmalar',
    'Müşteriler',
    'Projeler',
    'İşler',
    'Dökümanlar',
    'Ekipmanlar',
    'Kontrol Takvimi',
    'Bulgular',
    'İçe Aktarma',
    'QR Etiketleri',
    'Ekipman Türleri',
    'Profil',
  ],
  editor: [
    'Genel Bakış',
    'Canlı Destek',
    'Hero Yönetimi',
    'İçerik Yönetimi',
    'Hizmet Bölgeleri',
    'Referanslar',
    'Özel Günler',
    'Döküman Kütüphanesi',
    'Laboratuvar Testleri',
    'Laboratuvar Kategorileri',
    'Strapi Paneli',
    'Header Yönetimi',
    'Footer Yönetimi',
    'Navigasyon',
    'Medya',
    'Profil',
  ],
})) {
  test(`the ${role} is offered only what the server allows`, async ({ page, admin }) => {
    const refused = [];
    page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
    await openAs(page, await addStaff(admin, role), '/admin');
    const offered = page.getByRole('navigation', { name: 'Ana menü' }).getByRole('link');
    await expect(offered).toHaveText(links.map((name) => new RegExp(`^${name}\\d*$`)));
    for (const name of links.filter((link) => link !== 'Strapi Paneli')) {
      await offered.filter({ hasText: name }).click();
      await expect(heading(page, name)).toBeVisible();
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    }

    await page.goto('/admin/users');
    await expect(heading(page, 'Erişim Reddedildi')).toBeVisible();
    expect(refused).toEqual([]);
  });
}
