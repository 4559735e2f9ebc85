import {
  addCustomer,
  addOrganization,
  addPendingCustomer,
  enrol,
  PASSWORD,
  tryPassword,
} from '../../api/support/people';
import { bodyOf } from '../../harness/client';
import { unique, uniqueEmail } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import {
  button,
  chooseAction,
  chooseOrganization,
  dialog,
  field,
  fill,
  finishDialog,
  openAs,
  row,
  submitSignIn,
} from '../support/spa';
import { expect, test } from '../support/test';

async function acceptInvitation(page, product, email) {
  await page.goto((await product.mail.waitForMail(email, /\/invite\?/)).links[0]);
  await fill(page, { 'Yeni Şifre': PASSWORD, 'Şifre Tekrarı': PASSWORD });
  await expectAccessible(page);
  await button(page, 'Hesabımı Aç').click();
  await submitSignIn(page, { email, password: PASSWORD });
  await expect(page).toHaveURL('/portal');
}

test('registrations are approved into a likely or a new organization, or rejected', async ({
  page,
  admin,
  product,
}) => {
  const mark = unique('x');
  const firm = await addOrganization(admin, `Örnek Çelik ${mark}`);
  const register = (companyName) =>
    addPendingCustomer(product.url, { fullName: `Örnek Işık ${mark}`, companyName });
  const [known, fresh, unwanted] = [
    await register(firm.name),
    await register(unique('Yeni')),
    await register(''),
  ];
  const { pending } = await bodyOf(admin.get('/api/customers/counts'));

  await openAs(page, product.admin, '/admin');
  await page.getByRole('link', { name: `${pending} kayıt başvurusu onay bekliyor` }).click();
  await field(page, 'Ara').fill(`ISIK ${mark}`);
  await expect(page).toHaveURL(/q=ISIK/);
  await expect(page.getByText('3 kayıt', { exact: true })).toBeVisible();

  await button(row(page, known.email), 'Onayla').click();
  await expect(dialog(page)).toContainText('Doğrulanmadı');
  await button(dialog(page), 'Onayla').click();
  await expect(dialog(page)).toContainText('Bu alan zorunludur');
  await expectAccessible(page);
  await dialog(page).getByRole('radio', { name: firm.name }).check();
  await field(dialog(page), 'Firma yetkilisi').check();
  await finishDialog(page, 'Onayla');

  await button(row(page, fresh.email), 'Onayla').click();
  await field(dialog(page), 'Yeni firma oluştur').check();
  await finishDialog(page, 'Onayla');
  await button(row(page, unwanted.email), 'Reddet').click();
  await finishDialog(page, 'Reddet');
  await expect(page.getByText('Arama sonucu bulunamadı')).toBeVisible();
  await expect(page.getByRole('tab', { name: `Onay Bekleyenler ${pending - 3}` })).toBeVisible();

  await page.getByRole('tab', { name: 'Onaylananlar' }).click();
  await expect(row(page, known.email)).toContainText(firm.name);
  await expect(row(page, known.email)).toContainText('Firma yetkilisi');
  await expect(row(page, fresh.email)).toContainText(fresh.companyName);
  await expect(row(page, unwanted.email)).toHaveCount(0);
});

test('a customer is moved, relieved of 2FA, deactivated, activated and deleted', async ({
  page,
  admin,
  product,
}) => {
  const customer = await addCustomer(admin);
  const { email } = customer;
  const firm = await addOrganization(admin);
  await enrol(customer.client);
  const signInAnswer = () => tryPassword(product.url, email, PASSWORD);
  await openAs(page, product.admin, `/admin/customers?tab=approved&q=${email}`);

  await chooseAction(page, email, 'Düzenle');
  await field(dialog(page), 'Telefon').fill('5321234567');
  await chooseOrganization(page, dialog(page), firm.name);
  await expect(dialog(page)).toContainText('raporlarını artık göremeyecek');
  await expectAccessible(page);
  await finishDialog(page, 'Kaydet');
  await expect(row(page, email)).toContainText(`${firm.name}+90 532 123 45 67`);

  await chooseAction(page, email, '2FA’yı sıfırla');
  await finishDialog(page, '2FA’yı sıfırla');
  expect((await signInAnswer()).body.user.email).toBe(email);

  await chooseAction(page, email, 'Pasif yap');
  await finishDialog(page, 'Pasif yap');
  await expect(row(page, email)).toContainText('Pasif');
  expect((await signInAnswer()).status).toBe(401);
  await chooseAction(page, email, 'Aktif yap');
  await expect(row(page, email)).toContainText('Aktif');

  await chooseAction(page, email, 'Sil');
  await expectAccessible(page);
  await finishDialog(page, 'Sil');
  await expect(page.getByText('Arama sonucu bulunamadı')).toBeVisible();
});

test('an edit over someone else’s is held back, and neither is lost', async ({
  page,
  admin,
  product,
}) => {
  const { id, email } = await addCustomer(admin);
  await openAs(page, product.admin, `/admin/customers?tab=approved&q=${email}`);
  await chooseAction(page, email, 'Düzenle');
  await field(dialog(page), 'Ad Soyad').fill('Örnek Benim');
  await bodyOf(admin.patch(`/api/customers/${id}`, { phone: '02165550102' }));

  await button(dialog(page), 'Kaydet').click();
  await expect(dialog(page).getByRole('alert')).toContainText('başkası tarafından değiştirildi');
  await finishDialog(page, 'Yine de benim değişikliklerimi kaydet');
  await expect(row(page, email)).toContainText(/Örnek Benim.*\+90 216 555 01 02/);
});

test('staff invite a lead, who invites a colleague and removes them again', async ({
  page,
  newPage,
  admin,
  product,
}) => {
  const firm = await addOrganization(admin);
  const [leadEmail, colleagueEmail] = [uniqueEmail('lead'), uniqueEmail('colleague')];
  await openAs(page, product.admin, '/admin');
  await page.getByRole('link', { name: 'Yeni müşteri' }).click();
  await fill(dialog(page), { 'Ad Soyad': 'Örnek Yetkili', 'E-posta': leadEmail });
  await chooseOrganization(page, dialog(page), firm.name);
  await field(dialog(page), 'Firma yetkilisi').check();
  await expectAccessible(page);
  await finishDialog(page, 'Davet Et');

  const lead = await newPage();
  await acceptInvitation(lead, product, leadEmail);
  await lead.getByRole('link', { name: 'Çalışma Arkadaşları' }).click();
  await button(lead, 'Çalışma Arkadaşı Davet Et').click();
  await fill(dialog(lead), { 'Ad Soyad': 'Örnek Arkadaş', 'E-posta': colleagueEmail });
  await finishDialog(lead, 'Davet Et');
  await expect(row(lead, colleagueEmail)).toContainText('Davet edildi');

  const colleague = await newPage();
  await acceptInvitation(colleague, product, colleagueEmail);
  await expect(colleague.getByRole('banner')).toContainText(firm.name);
  await colleague.goto('/portal/colleagues');
  await expect(colleague.getByText('Erişim Reddedildi')).toBeVisible();

  await button(lead, 'Çıkar: Örnek Arkadaş').click();
  await finishDialog(lead, 'Çıkar');
  await colleague.goto('/portal');
  await expect(colleague).toHaveURL('/login?next=%2Fportal');
});
