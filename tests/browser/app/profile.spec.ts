import { addCustomer, addStaff, tryPassword } from '../../api/support/people';
import {
  button,
  dialog,
  field,
  fill,
  finishDialog,
  heading,
  openAs,
  row,
  submitSignIn,
} from '../support/spa';
import { expect, test } from '../support/test';

test('name, phone and language are saved, and leaving with changes asks first', async ({
  page,
  admin,
}) => {
  await openAs(page, await addCustomer(admin), '/profile');
  await expect(page.getByText('GET /api/documents/bulk-download')).toBeVisible();
  await fill(page, { 'Ad Soyad': 'Örnek Çağlayan', Telefon: '(0532) 123-4567' });
  await page.getByRole('link', { name: 'Dökümanlar' }).click();
  await finishDialog(page, 'İptal');
  await expect(field(page, 'Ad Soyad')).toHaveValue('Örnek Çağlayan');

  await button(page, 'Kaydet').click();
  await expect(button(page, 'Kaydedildi!')).toBeVisible();
  await expect(field(page, 'Telefon')).toHaveValue('+90 532 123 45 67');
  await field(page, 'Dil').selectOption('English');
  await button(page, 'Kaydet').click();
  await expect(heading(page, 'Profile settings')).toBeVisible();

  await field(page, 'Full name').fill('Not to be kept');
  await page.getByRole('link', { name: 'Documents' }).click();
  await button(dialog(page), 'Discard changes').click();
  await expect(heading(page, 'Welcome, Örnek Çağlayan')).toBeVisible();
});

test('another session is ended from the list, and the rest by a new password', async ({
  page,
  newPage,
  admin,
  product,
}) => {
  const customer = await addCustomer(admin);
  const phone = await newPage({
    locale: 'tr',
    userAgent: 'Mozilla/5.0 (Android 15; Mobile) Firefox/140.0',
  });
  await openAs(phone, customer, '/portal');
  await expect(phone.getByText('Henüz dökümanınız bulunmuyor.')).toBeVisible();

  await openAs(page, customer, '/profile');
  await button(row(page, 'Firefox · Android'), 'Oturumu kapat').click();
  await expect(row(page, 'Firefox · Android')).toHaveCount(0);
  await field(phone, 'Ara').fill('rapor');
  await expect(heading(phone, 'Oturum Bulunamadı')).toBeVisible();
  await expect(phone.getByText('Lütfen tekrar giriş yapın.')).toBeVisible();

  await fill(page, {
    'Mevcut Şifre': 'not-the-password',
    'Yeni Şifre': 'yepyeni',
    'Şifre Tekrarı': 'yepyeni',
  });
  await button(page, 'Şifreyi Değiştir').click();
  await expect(field(page, 'Mevcut Şifre')).toHaveAccessibleDescription('Mevcut şifre yanlış');
  await field(page, 'Mevcut Şifre').fill(customer.password);
  await button(page, 'Şifreyi Değiştir').click();
  await expect(page.getByText('Şifreniz değiştirildi.')).toBeVisible();
  await expect(field(page, 'Yeni Şifre')).toBeEmpty();
  expect((await customer.client.get('/api/auth/me')).status).toBe(401);
  expect((await tryPassword(product.url, customer.email, 'yepyeni')).status).toBe(200);
});

test('what was typed survives a lost connection and an ended session', async ({
  page,
  context,
  admin,
}) => {
  const manager = await addStaff(admin, 'manager');
  await openAs(page, manager, '/profile');
  await field(page, 'Ad Soyad').fill('Örnek Sabırlı');

  await page.route('**/api/profile', (route) => route.abort(), { times: 1 });
  await button(page, 'Kaydet').click();
  await expect(page.getByRole('alert')).toContainText('Sunucuya ulaşılamadı');

  await manager.client.delete('/api/profile/sessions');
  await button(page, 'Kaydet').click();
  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'yeni sekmede giriş yapın' }).click();
  const tab = await opened;
  await submitSignIn(tab, manager);
  await expect(tab).toHaveURL('/admin');
  await tab.close();

  await button(page, 'Kaydet').click();
  await expect(page.getByRole('navigation')).toContainText('Örnek Sabırlı');
});
