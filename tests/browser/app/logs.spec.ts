import { addStaff } from '../../api/support/people';
import { bodyOf } from '../../harness/client';
import { unique, uniqueEmail } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import { button, dialog, field, finishDialog, openAs, row } from '../support/spa';
import { expect, test } from '../support/test';

test('the outbox says why a test mail waits, and sends it on retry', async ({ page, product }) => {
  const to = uniqueEmail();
  await openAs(page, product.admin, `/admin/outbox?q=${to}`);
  await button(page, 'Deneme E-postası Gönder').click();
  await field(dialog(page), 'Alıcı').fill(to);
  await product.mail.pause();
  try {
    await finishDialog(page, 'Gönder');
    await expect(row(page, to)).toContainText(/Bekliyor.*ECONNREFUSED.*Sonraki deneme/);
    await button(row(page, to), 'Tekrar dene').click();
    await expect(page.getByText('E-posta yeniden deneniyor.')).toBeVisible();
  } finally {
    await product.mail.restart();
  }
  await expect(row(page, to)).toContainText('Gönderildi', { timeout: 90_000 });
  await product.mail.waitForMail(to, /Deneme e-postası/);
});

test('the audit log tells who changed what, and narrows to a person, an action and days', async ({
  page,
  admin,
  product,
}) => {
  const [actorName, subjectName] = [unique('Örnek Yapan'), unique('Örnek Konu')];
  const actor = await addStaff(admin, 'admin', { fullName: actorName });
  const subject = await addStaff(actor.client, 'editor', { fullName: subjectName });
  await bodyOf(actor.client.patch(`/api/users/${subject.id}`, { role: 'manager' }));

  await openAs(page, product.admin, '/admin/audit');
  await field(page, 'Ara').fill(actorName);
  await expect(page).toHaveURL(/q=/);
  const change = row(page, 'Hesap güncellendi').filter({ hasText: subjectName });
  await expect(change).toContainText('Rol: Yönetici');
  await change.getByRole('link', { name: actorName }).click();
  await expect(button(page, `Yapan: ${actorName}`)).toBeVisible();
  await field(page, 'İşlem').selectOption({ label: 'Hesap oluşturuldu' });
  await expect(page.getByText('1 kayıt', { exact: true })).toBeVisible();
  await expect(row(page, subjectName)).toContainText('Rol: Editör');
  await field(page, 'Bitiş').fill('2020-01-01');
  await expect(page.getByText('Arama sonucu bulunamadı')).toBeVisible();
});

test('a failed build of the site shows its reason, and can be tried again', async ({
  page,
  admin,
  product,
}) => {
  const site = await bodyOf(admin.get('/api/site-build'));
  await page.route('**/api/site-build', (route) =>
    route.request().method() === 'GET'
      ? route.fulfill({ json: { ...site, state: 'failed', reason: 'Sample reason' } })
      : route.fallback(),
  );
  await openAs(page, product.admin, '/admin');
  const state = page.getByRole('group', { name: 'Sitenin durumu' });
  await button(state, 'Ayrıntılar').click();
  await expect(dialog(page)).toContainText('Sample reason');
  await expectAccessible(page);
  await finishDialog(page, 'Kapat');

  await button(state, 'Tekrar dene').click();
  await expect
    .poll(async () => (await admin.get('/api/site-build')).body.builds)
    .toBeGreaterThan(site.builds);
  await page.unrouteAll({ behavior: 'wait' });
  await expect(state).toContainText('Site yayında', { timeout: 90_000 });
  await expect(state.getByRole('link', { name: 'Siteyi aç' })).toHaveAttribute('href', '/');
});
