import {
  addCustomer,
  addPendingCustomer,
  addStaff,
  PASSWORD,
  tryPassword,
} from '../../api/support/people';
import { uniqueEmail } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import { button, field, fill, heading, openAs, submitSignIn } from '../support/spa';
import { expect, signInPage, test } from '../support/test';

test('a visitor is sent to sign in, and comes back to the page they asked for', async ({
  page,
  product,
}) => {
  await page.goto('/admin/documents?status=draft');
  await expect(page.getByRole('tab', { name: 'Admin Girişi', selected: true })).toBeVisible();

  await submitSignIn(page, { ...product.admin, password: 'not-the-password' });
  await expect(page.getByRole('alert')).toHaveText('Geçersiz email veya şifre');
  await expect(field(page, 'Şifre')).toHaveAttribute('type', 'password');
  await button(page, 'Şifreyi göster').click();
  await expect(field(page, 'Şifre')).toHaveAttribute('type', 'text');
  await expectAccessible(page);

  await submitSignIn(page, product.admin);
  await expect(page).toHaveURL('/admin/documents?status=draft');
  await button(page, 'Çıkış Yap').click();
  await expect(page).toHaveURL('/login');
  await page.goto('/profile');
  await expect(page).toHaveURL('/login?next=%2Fprofile');
});

test('the role decides where you land, whatever the tab, and never on another site', async ({
  page,
  admin,
}) => {
  await page.goto('/login?next=//example.com/admin');
  await page.getByRole('tab', { name: 'Admin Girişi' }).click();
  await submitSignIn(page, await addCustomer(admin));
  await expect(page).toHaveURL('/portal');

  await page.goto('/admin/users');
  await expect(heading(page, 'Erişim Reddedildi')).toBeVisible();
  await expect(page.getByText('Bu sayfaya erişim yetkiniz bulunmuyor.')).toBeVisible();
  await expectAccessible(page);
});

test('a sign-in that gets no answer, or a proxy’s, says so', async ({ page, product }) => {
  await page.goto('/admin');
  await page.route('**/api/auth/login', (route) => route.abort(), { times: 1 });
  await submitSignIn(page, product.admin);
  await expect(page.getByRole('alert')).toHaveText('Bir hata oluştu. Lütfen tekrar deneyin.');
  await page.route('**/api/auth/login', (route) => route.fulfill({ status: 502, body: 'Bad' }));
  await submitSignIn(page, product.admin);
  await expect(page.getByRole('alert')).toHaveText('Admin girişi başarısız');
});

test('an unknown path under the portal or the admin lands on home', async ({ page, product }) => {
  await page.goto('/portal/nowhere', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/');
  await signInPage(page, product.admin);
  await page.goto('/admin/nowhere', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/');
});

test('the guard waits while the session loads, and recovers when it cannot be read', async ({
  page,
  product,
}) => {
  let fail;
  const failed = new Promise((resolve) => (fail = resolve));
  await page.route('**/api/auth/session', (route) => failed.then(() => route.abort()));
  await openAs(page, product.admin, '/admin');
  await expect(page.getByRole('status')).toHaveText('Yükleniyor');

  fail();
  await expect(page.getByRole('alert')).toContainText('Sunucuya ulaşılamadı');
  await page.unroute('**/api/auth/session');
  await button(page, 'Tekrar dene').click();
  await expect(heading(page, 'Genel Bakış')).toBeVisible();
});

test('registration checks each rule, keeps what was typed, and ends in waiting', async ({
  page,
  product,
}) => {
  const email = uniqueEmail();
  const submit = button(page, 'Hesap Oluştur');
  await page.goto('/login');
  await page.getByRole('link', { name: 'Hesap oluşturun' }).click();
  await expect(page.getByRole('link', { name: 'Gizlilik beyanı' })).toHaveAttribute(
    'href',
    /\.pdf$/,
  );
  await submit.click();
  await expect(page.getByRole('alert')).toHaveText('Lütfen tüm zorunlu alanları doldurun');
  await expect(field(page, 'Ad Soyad')).toBeFocused();

  await fill(page, {
    'Ad Soyad': 'Örnek Işık',
    'E-posta': 'isik@',
    Telefon: '12',
    Şifre: '12345',
    'Şifre Tekrarı': '54321',
  });
  await submit.click();
  for (const [label, problem] of Object.entries({
    'E-posta': 'Geçerli bir e-posta adresi girin',
    Telefon: 'Geçerli bir telefon numarası girin',
    Şifre: 'Şifre en az 6 karakter olmalıdır',
    'Şifre Tekrarı': 'Şifreler eşleşmiyor',
  })) {
    await expect(field(page, label)).toHaveAccessibleDescription(problem);
  }
  await expectAccessible(page);

  const taken = (await addPendingCustomer(product.url)).email;
  await fill(page, {
    'E-posta': taken,
    Telefon: '0532 123 45 67',
    Şifre: PASSWORD,
    'Şifre Tekrarı': PASSWORD,
  });
  await submit.click();
  await expect(field(page, 'E-posta')).toHaveAccessibleDescription(
    'Bu e-posta adresi zaten kullanılıyor',
  );
  await field(page, 'E-posta').fill(email);
  await submit.click();
  await expect(
    page.getByText('Hesabınız başarıyla oluşturuldu! Admin onayından sonra giriş yapabilirsiniz.'),
  ).toBeVisible();

  await submitSignIn(page, { email, password: 'not-the-password' });
  await expect(page.getByRole('alert')).toHaveText('Geçersiz email veya şifre');
  await submitSignIn(page, { email, password: PASSWORD });
  await expect(page.getByRole('alert')).toHaveText(
    'Hesabınız henüz admin tarafından onaylanmamış. Lütfen bekleyin.',
  );

  await page.goto((await product.mail.waitForMail(email, /confirm-email/)).links[0]);
  await button(page, 'Adresimi Doğrula').click();
  await expect(page.getByText('E-posta adresiniz doğrulandı.')).toBeVisible();
  await expectAccessible(page);
});

test('a forgotten password is replaced through a link that works once', async ({
  page,
  admin,
  product,
}) => {
  const { email } = await addStaff(admin, 'editor');
  await page.goto('/login');
  await page.getByRole('link', { name: 'Şifremi unuttum' }).click();
  await expect(heading(page, 'Şifre Sıfırlama')).toBeVisible();
  await field(page, 'E-posta').fill(email);
  await button(page, 'Bağlantı Gönder').click();
  await expect(page.getByText('Bu adrese kayıtlı bir hesap varsa')).toBeVisible();
  await expectAccessible(page);

  const [link] = (await product.mail.waitForMail(email, /reset-password/)).links;
  await page.goto(link);
  await fill(page, { 'Yeni Şifre': 'zayifsifre', 'Şifre Tekrarı': 'zayifsifre' });
  await button(page, 'Şifreyi Değiştir').click();
  await expect(field(page, 'Yeni Şifre')).toHaveAccessibleDescription(
    'Şifre gereksinimleri: En az bir büyük harf içermelidir, En az bir rakam içermelidir',
  );
  await expectAccessible(page);
  await fill(page, { 'Yeni Şifre': 'Yepyeni-şifre-2', 'Şifre Tekrarı': 'Yepyeni-şifre-2' });
  await button(page, 'Şifreyi Değiştir').click();
  await submitSignIn(page, { email, password: 'Yepyeni-şifre-2' });
  await expect(page).toHaveURL('/admin');

  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText(
    'Bu bağlantı geçersiz, kullanılmış veya süresi dolmuş.',
  );
});

test('too many wrong passwords are answered with how long to wait', async ({ page, product }) => {
  const email = uniqueEmail();
  for (let attempt = 0; attempt < 10; attempt += 1) await tryPassword(product.url, email, 'wrong');
  await page.goto('/login');
  await submitSignIn(page, { email, password: 'wrong' });
  await expect(page.getByRole('alert')).toHaveText(/Lütfen \d+ saniye sonra tekrar deneyin/);
});

test('the language follows the browser until one is chosen, and reaches the server', async ({
  newPage,
}) => {
  const page = await newPage({ locale: 'en-GB' });
  await page.goto('/login');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await fill(page, { 'E-mail': uniqueEmail(), Password: 'wrong' });
  await button(page, 'Sign in').click();
  await expect(page.getByRole('alert')).toHaveText('Invalid e-mail or password');

  await button(page, 'Türkçe').click();
  await button(page, 'Giriş Yap').click();
  await expect(page.getByRole('alert')).toHaveText('Geçersiz email veya şifre');
  await page.reload();
  await expect(heading(page, 'Giriş Yap')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'tr');
});
