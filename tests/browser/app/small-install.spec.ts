import { addChat } from '../../api/support/chats';
import { addOrganization, PASSWORD } from '../../api/support/people';
import { uniqueEmail } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import {
  button,
  chooseAction,
  dialog,
  field,
  fill,
  finishDialog,
  openAs,
  row,
  submitSignIn,
} from '../support/spa';
import { expect, test } from '../support/test';

// One admin, no mail server and a low limit on uploads.
test.use({ productOptions: { env: { SMTP_URL: undefined, MAX_UPLOAD_MB: '1' } } });

test('the dashboard says that the site still shows sample content', async ({ page, product }) => {
  await openAs(page, product.admin, '/admin');
  await expect(page.getByRole('heading', { name: 'Sitedeki örnek içerik' })).toBeVisible();
});

test('with no mail server, the admin is told so and hands an invitation over', async ({
  page,
  newPage,
  product,
}) => {
  const email = uniqueEmail();
  await openAs(page, product.admin, '/admin/customers');
  await expect(page.getByText('E-posta sunucusu tanımlı değil')).toBeVisible();
  await button(page, 'Müşteri Davet Et').click();
  await field(dialog(page), 'Yeni firma oluştur').check();
  await fill(dialog(page), {
    'Ad Soyad': 'Örnek Davetli',
    'E-posta': email,
    'Yeni firmanın adı': 'Örnek Tersane',
  });
  await button(dialog(page), 'Davet Et').click();
  const link = await field(dialog(page), 'Bağlantı').inputValue();
  await expectAccessible(page);

  const guest = await newPage();
  await guest.goto(link);
  await fill(guest, { 'Yeni Şifre': PASSWORD, 'Şifre Tekrarı': PASSWORD });
  await button(guest, 'Hesabımı Aç').click();
  await submitSignIn(guest, { email, password: PASSWORD });
  await expect(guest.getByRole('banner')).toContainText('Örnek Tersane');

  await guest.goto('/reset-password');
  await field(guest, 'E-posta').fill(email);
  await button(guest, 'Bağlantı Gönder').click();
  await expect(guest.getByText('Bu site şu anda e-posta gönderemiyor.')).toBeVisible();
});

test('a chat’s reply field stays in the window under the notice about mail', async ({
  page,
  product,
}) => {
  const { id } = await addChat(product.url, { initialMessage: 'satır\n'.repeat(60) });
  await openAs(page, product.admin, `/admin/chat?chat=${id}`);
  await expect(page.getByText('E-posta sunucusu tanımlı değil')).toBeVisible();
  await expect(field(page, 'Yanıtınız')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test('the last admin is told why they must stay', async ({ page, product }) => {
  const { email } = product.admin;
  await openAs(page, product.admin, '/admin/users');
  await chooseAction(page, email, 'Pasif yap');
  await button(dialog(page), 'Pasif yap').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Son aktif sistem yöneticisi');
  await finishDialog(page, 'İptal');
  await expect(row(page, email)).toContainText('Aktif');
});

test('a file over the limit is refused before it is sent', async ({ page, admin, product }) => {
  await openAs(
    page,
    product.admin,
    `/admin/documents?organizationId=${(await addOrganization(admin)).id}`,
  );
  await button(page, 'Döküman Yükle').click();
  await field(dialog(page), 'Dosya').setInputFiles({
    name: 'büyük.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.alloc(1024 ** 2 + 1),
  });
  await expect(dialog(page).getByRole('alert')).toHaveText(
    'büyük.pdf dosyası çok büyük. Maksimum 1 MB olmalıdır.',
  );
});
