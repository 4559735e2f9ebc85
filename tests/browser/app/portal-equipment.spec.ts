import { readFile } from 'node:fs/promises';
import { addItem, addReportOn, inDays } from '../../api/support/equipment';
import { samplePhoto } from '../../api/support/findings';
import { addCustomer } from '../../api/support/people';
import { addSite } from '../../api/support/projects';
import { bodyOf } from '../../harness/client';
import { expectAccessible } from '../support/axe';
import {
  button,
  dialog,
  field,
  fill,
  finishDialog,
  heading,
  openAs,
  switchScreen,
} from '../support/spa';
import { expect, test } from '../support/test';

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const FINDING = 'Kanca emniyet mandalı kırık';

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), link(page, name).click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'latin1') };
}

test('on a phone, a safety engineer sees what is due, shows a report and answers a finding, which staff close', async ({
  page: staff,
  newPage,
  admin,
  product,
}) => {
  const customer = await addCustomer(admin);
  const { organizationId } = customer;
  const { id: siteId } = await addSite(admin, organizationId);
  const add = (name, fields) => addItem(admin, organizationId, { name, siteId, ...fields });
  const tank = await add('Hava Tankı', { nextDueDate: inDays(-5) });
  const boiler = await add('Buhar Kazanı', { nextDueDate: inDays(12) });
  const crane = await add('Köprülü Vinç');
  const report = await addReportOn(
    admin,
    organizationId,
    [{ equipmentId: crane.id, result: 'unfit', nextDueDate: inDays(200) }],
    { name: 'Vinç Raporu' },
  );
  await openAs(staff, product.admin, `/admin/documents/${report.id}`);
  await button(staff, 'Bulgu Ekle').click();
  await fill(dialog(staff), { Bulgu: FINDING, 'Son tarih': inDays(-1) });
  await expect(field(dialog(staff), 'Ekipman')).toHaveValue(crane.id);
  await finishDialog(staff, 'Kaydet');

  const page = await newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  const rows = page.locator('tbody tr');
  await openAs(page, customer, '/portal');
  await expect(page.getByText('1 bulgu yanıtınızı bekliyor.')).toBeVisible();
  await link(page, 'Süresi geçmiş').click();
  await expect(rows).toHaveText([/Hava Tankı.*5 gün geçti/]);
  await expect(rows).toBeInViewport();
  await page
    .getByRole('button', { name: /: 1 ekipman$/ })
    .last()
    .click();
  await expect(rows).toHaveText([/Köprülü Vinç.*Uygun değil/]);
  await page.getByRole('button', { name: 'Ay filtresini kaldır' }).click();
  await expect(rows).toHaveText([/Hava Tankı/, /Buhar Kazanı.*12 gün kaldı/, /Köprülü Vinç/]);
  expect((await download(page, 'Excel (XLSX)')).name).toMatch(/\.xlsx$/);
  expect((await download(page, 'Denetim paketi (ZIP)')).text.match(/%PDF-/g)).toHaveLength(1);

  await page.getByLabel('Seç: Hava Tankı').check();
  await page.getByLabel('Seç: Buhar Kazanı').check();
  await expectAccessible(page);
  await button(page, 'Kontrol Talep Et').click();
  await button(dialog(page), 'Talebi Gönder').click();
  await expect(dialog(page)).toContainText('Talebiniz Gönderildi!');
  await finishDialog(page, 'Tamam');
  const inbox = await bodyOf(admin.get(`/api/requests?organizationId=${organizationId}`));
  expect(inbox.items).toMatchObject([{ kind: 'visit', siteId }]);
  const asked = await bodyOf(admin.get(`/api/equipment?requestId=${inbox.items[0].id}`));
  expect(asked.items.map(({ id }) => id)).toEqual([tank.id, boiler.id]);

  await button(page, 'Kontrol Hatırlatmaları').click();
  await dialog(page).getByRole('switch').click();
  await expect(page.getByText('Hatırlatmalar kapatıldı')).toBeVisible();
  await page.goto('/profile');
  await expect(page.getByRole('switch', { name: 'Bana e-postayla hatırlat' })).not.toBeChecked();

  await switchScreen(page, `/portal/equipment/${crane.id}`);
  const file = await page.request.get(await link(page, 'Güncel raporu aç').getAttribute('href'));
  expect(file.headers()['content-type']).toBe('application/pdf');
  await page.getByRole('banner').getByRole('button', { name: 'English' }).click();
  await expect(page.getByRole('region', { name: 'Report history' })).toContainText(
    /Vinç Raporu.*Current report.*Unfit/,
  );
  const finding = (scope) => scope.getByRole('article', { name: FINDING });
  await expect(finding(page)).toContainText('Overdue');
  await button(finding(page), 'Answer').click();
  await field(dialog(page), 'What was done?').fill('The latch was replaced');
  const photo = dialog(page).locator('input[type="file"]');
  const { name, bytes: buffer } = samplePhoto();
  await photo.setInputFiles({ name: 'IMG_0001.HEIC', mimeType: 'image/heic', buffer });
  await expect(dialog(page).getByRole('alert')).toContainText('Save it as JPEG');
  await photo.setInputFiles({ name, mimeType: 'image/png', buffer });
  await expectAccessible(page);
  await finishDialog(page, 'Send the answer');
  await expect(finding(page)).toContainText(/Answered.*The latch was replaced/);

  await staff.goto(`/portal/equipment?as=${organizationId}`);
  await link(staff, 'Köprülü Vinç').click();
  await expect(heading(staff, 'Köprülü Vinç')).toBeVisible();
  await expect(staff.getByRole('banner')).toContainText('müşterinin gördüğü gibi');
  await expect(finding(staff).getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
  await expect(staff.getByRole('main').getByRole('button')).toHaveCount(0);
  await expectAccessible(staff);

  await staff.goto(`/portal/findings?documentId=${report.id}`);
  await expect(staff).toHaveURL(`/admin/findings?documentId=${report.id}`);
  await button(finding(staff), 'Bulguyu kapat').click();
  await finishDialog(staff, 'Bulguyu kapat');
  await link(page, 'Findings').click();
  await expect(finding(page)).toContainText('Closed');
  await expect(finding(page).getByRole('button')).toHaveCount(0);
});
