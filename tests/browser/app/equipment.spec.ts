import { addMonths } from '@mihenk/shared/dates';
import { ADMIN, portalEquipmentPath, recordPath } from '@mihenk/shared/urls';
import { groupedCode } from '@mihenk/shared/verification-code';
import { addItem, getItem, inDays } from '../../api/support/equipment';
import { addCustomer, addDraft } from '../../api/support/people';
import { bodyOf } from '../../harness/client';
import { unique } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import { expectSound } from '../support/site';
import {
  button,
  chooseOrganization,
  dialog,
  field,
  fill,
  finishDialog,
  heading,
  openAs,
  row,
  submitSignIn,
  switchScreen,
} from '../support/spa';
import { expect, test } from '../support/test';

const PX_PER_MM = 96 / 25.4;

const spelt = (day, locale, dateStyle) =>
  new Date(day).toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });

test('an item is entered, planned, inspected, labelled and scanned', async ({
  page,
  newPage,
  admin,
  product,
}) => {
  const companyName = unique('Örnek Döküm');
  const customer = await addCustomer(admin, { companyName });
  const { organizationId } = customer;
  const tank = await addItem(admin, organizationId, { name: 'Hava Tankı', serialNumber: 'T-1' });
  const [inspected, nextYear] = [inDays(-400), addMonths(inDays(0), 12)];

  await test.step('the type gives the interval, and the due date follows', async () => {
    await openAs(page, product.admin, ADMIN.equipment);
    await button(page, 'Yeni Ekipman').click();
    await chooseOrganization(page, dialog(page), companyName);
    await field(dialog(page), 'Tür').selectOption('Kaldırma Ekipmanı');
    await fill(dialog(page), { 'Ekipman adı': 'Köprü Vinci', 'Seri no': 'V-1' });
    await field(dialog(page), 'Son kontrol').fill(inspected);
    await expect(dialog(page)).toContainText(spelt(addMonths(inspected, 12), 'tr', 'medium'));
    await finishDialog(page, 'Oluştur');
  });
  const found = await bodyOf(admin.get(`/api/equipment?organizationId=${organizationId}&q=vinci`));
  const [crane] = found.items;

  await test.step('a double click plans one job, and the item cannot be chosen again', async () => {
    await switchScreen(page, `${ADMIN.due}?organizationId=${organizationId}`);
    await field(page, `Seç: ${companyName} · Saha belirtilmedi`).check();
    await button(page, 'İş planla').click();
    await expectAccessible(page);
    await button(dialog(page), 'Planla').dblclick();
    await expect(field(page, 'Seç: Köprü Vinci · V-1')).toBeDisabled();
    await row(page, 'V-1').getByRole('link', { name: 'Periyodik kontrol' }).click();
    await expect(dialog(page).getByRole('listitem')).toHaveText([/Köprü Vinci · V-1/]);
  });
  const { items: jobs } = await bodyOf(admin.get(`/api/jobs?organizationId=${organizationId}`));
  expect(jobs).toHaveLength(1);

  const staff = await newPage({ locale: 'en' });
  await test.step('the report covers it, and its release moves the date', async () => {
    const [{ id: jobId, projectId }] = jobs;
    const report = await addDraft(admin, organizationId, { projectId, jobId });
    await openAs(staff, product.admin, recordPath('documents', report.id));
    await button(staff, 'Enter items and results').click();
    await button(staff, 'Add the job’s items (1)').click();
    await button(dialog(staff), 'Add equipment').click();
    await button(staff, 'Add: Hava Tankı · T-1').click();
    await button(staff, 'Done').click();
    await button(dialog(staff), 'Save').click();
    await expect(field(staff, 'Result: Köprü Vinci · V-1')).toBeFocused();

    await field(staff, 'Result: For all items').selectOption('Fit');
    await field(staff, 'Inspection date: For all items').fill(inDays(0));
    await button(staff, 'Apply to all').click();
    await field(staff, 'Result: Hava Tankı · T-1').selectOption('Unfit');
    await expectAccessible(staff);
    await finishDialog(staff, 'Save');
    await expect(row(staff, 'V-1')).toContainText(`${spelt(nextYear, 'en-GB', 'medium')}Now:`);
    expect((await getItem(admin, crane.id)).state).toBe('overdue');

    await button(staff, 'Release').click();
    await finishDialog(staff, 'Release');
    await expect(staff.getByText('Released results can be changed only')).toBeVisible();
    await row(staff, 'V-1').getByRole('link').click();
    await expect(heading(staff, 'Köprü Vinci')).toBeVisible();
    await expect(staff.getByRole('main')).toContainText(spelt(nextYear, 'en-GB', 'medium'));
  });

  await test.step('labels print on the grid, from the last place of a used sheet', async () => {
    await switchScreen(staff, `${recordPath('organizations', organizationId)}?tab=equipment`);
    await staff.getByRole('link', { name: 'Labels', exact: true }).click();
    await field(staff, 'First label goes to').selectOption('Row 7, column 3');
    await expect(staff.getByText('2 labels · 2 sheets')).toBeVisible();
    await staff.emulateMedia({ media: 'print' });
    const box = await staff.getByText(groupedCode(tank.labelCode)).locator('..').boundingBox();
    expect([box.x, box.y, box.width, box.height].map((px) => px / PX_PER_MM)).toEqual(
      [139.29, 243.75, 63.5, 38.1].map((mm) => expect.closeTo(mm, 1)),
    );
    const pdf = await staff.pdf({ preferCSSPageSize: true });
    expect(pdf.toString('latin1').match(/\/MediaBox \[0 0 59[45]\.\d+ 84[12]\./g)).toHaveLength(2);
    await staff.emulateMedia({ media: 'screen' });
  });

  await test.step('a scan shows the state, and leads each person to their own page', async () => {
    await staff.goto(`/en/verify?code=${tank.labelCode}`);
    await expect(staff.getByRole('heading', { name: 'Unfit for use' })).toBeVisible();
    await staff.getByRole('link', { name: 'Sign in to see its reports' }).click();
    await expect(staff).toHaveURL(recordPath('equipment', tank.id));

    const phone = await newPage({ viewport: { width: 390, height: 844 } });
    await phone.goto(`/verify?code=${crane.labelCode}`);
    await expect(phone.getByRole('heading', { name: 'Kontrol süresi dolmamış' })).toBeInViewport();
    await expect(phone.getByRole('definition')).toHaveText([spelt(nextYear, 'tr', 'long')]);
    await expect(phone.getByRole('main')).not.toContainText(/Döküm|Köprü|V-1/);
    await expectSound(phone, 'tr');
    await phone.getByRole('link', { name: 'Giriş yapıp raporları görün' }).click();
    await submitSignIn(phone, customer);
    await expect(heading(phone, 'Köprü Vinci')).toBeVisible();
    await expect(phone).toHaveURL(portalEquipmentPath(crane.id));
  });
});
