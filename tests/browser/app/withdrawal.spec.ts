import { addCorrection, addCustomer, addDraft, addOrganization } from '../../api/support/people';
import { expectAccessible } from '../support/axe';
import { button, dialog, field, fill, finishDialog, openAs, row } from '../support/spa';
import { expect, test } from '../support/test';

test('a withdrawal asks why, names who is told, and stays in their portal', async ({
  page,
  newPage,
  admin,
  product,
}) => {
  const customer = await addCustomer(admin);
  const { id } = await addDraft(admin, customer.organizationId, { name: 'Başka firmanın vinci' });
  const told = `E-postayla bildirilecek: ${customer.fullName}`;
  await openAs(page, product.admin, `/admin/documents/${id}`);
  await button(page, 'Yayımla').click();
  await expect(dialog(page)).toContainText(told);
  await finishDialog(page, 'Yayımla');

  await addCorrection(admin, id);
  await admin.post(`/api/documents/${id}/release`);
  await page.reload();
  await button(page, 'Geri çek: Rev. 1').click();
  await fill(dialog(page), { 'Geri çekme nedeni': 'Yanlış dosya' });
  await finishDialog(page, 'Geri çek');
  await expect(page.getByText('Geri çekme nedeni: Yanlış dosya')).toBeVisible();

  await button(page, 'İşlemler: Başka firmanın vinci').click();
  await page.getByRole('menuitem', { name: 'Askıya al' }).click();
  await expect(dialog(page)).toContainText(told);
  await button(dialog(page), 'Askıya al').click();
  await expect(field(dialog(page), 'Geri çekme nedeni')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  await fill(dialog(page), { 'Geri çekme nedeni': 'Size yanlışlıkla gönderildi' });
  await field(dialog(page), 'Adını müşteriden gizle').check();
  await finishDialog(page, 'Askıya al');

  const portal = await newPage();
  await openAs(portal, customer, '/portal');
  await button(portal, '1 geri çekilen').click();
  await expect(row(portal, 'Geri çekilen döküman')).toContainText(/Geri çekildi.*yanlışlıkla/);
  await expect(portal.getByRole('main')).not.toContainText('Başka firmanın');
  await expectAccessible(portal);
});

test('a release for a company with no account says that nobody will be told', async ({
  page,
  admin,
  product,
}) => {
  const { id } = await addDraft(admin, (await addOrganization(admin)).id);
  await openAs(page, product.admin, `/admin/documents/${id}`);
  await button(page, 'Yayımla').click();
  await expect(dialog(page)).toContainText('kimseye bildirilmeyecek');
  await expect(dialog(page)).not.toContainText('E-postayla bildirilecek');
});
