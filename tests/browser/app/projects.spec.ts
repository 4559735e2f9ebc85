import {
  addOrganization,
  addPendingCustomer,
  addReleased,
  addStaff,
} from '../../api/support/people';
import { addJob, addProject } from '../../api/support/projects';
import { unique } from '../../harness/samples';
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
  switchScreen,
} from '../support/spa';
import { expect, test } from '../support/test';

test('an organization gets a contact, a project and a job, which then hold it', async ({
  page,
  admin,
  product,
}) => {
  const name = unique('<b>Örnek</b> Tersane');
  const inspector = await addStaff(admin, 'manager', { fullName: unique('Işıl Örnek') });
  await openAs(page, product.admin, `/admin/organizations?q=${encodeURIComponent(name)}&new`);
  await fill(dialog(page), { 'Firma Adı': name, 'Vergi numarası': '0012345678' });
  await finishDialog(page, 'Oluştur');
  await row(page, '0012345678').getByRole('link', { name }).click();
  await button(page, 'Düzenle').click();
  await field(dialog(page), 'Vergi dairesi').fill('Gebze');
  await finishDialog(page, 'Kaydet');
  await expect(page.getByRole('region', { name: 'Firma bilgileri' })).toContainText('Gebze');
  await button(page, 'Yeni Kişi').click();
  await fill(dialog(page), { 'Ad Soyad': 'Ayşe Örnek', Telefon: '0532 123 45 67' });
  await finishDialog(page, 'Oluştur');
  await expect(row(page, 'Ayşe Örnek')).toContainText('+90 532 123 45 67');

  await page.getByRole('link', { name: 'Yeni Proje' }).click();
  await field(dialog(page), 'Proje adı').fill('Havuz vinci muayenesi');
  await field(dialog(page), 'Başlangıç tarihi').pressSequentially('01');
  await button(dialog(page), 'Oluştur').click();
  await expect(dialog(page)).toContainText('Geçerli bir tarih girin');
  await field(dialog(page), 'Başlangıç tarihi').fill('2026-03-05');
  await expect(field(dialog(page), 'Başlangıç tarihi')).toHaveAccessibleDescription(/5 Mar 2026/);
  await finishDialog(page, 'Oluştur');
  await page.getByRole('link', { name: 'Havuz vinci muayenesi' }).click();

  await button(page, 'Yeni İş').click();
  await fill(dialog(page), { 'İşin adı': 'Kaynak dikişleri', 'Planlanan tarih': '2026-03-06' });
  await button(dialog(page), 'Yeni Saha').click();
  await field(dialog(page), 'Saha adı').fill('Tuzla');
  await button(dialog(page), 'Oluştur').click();
  await expect(page.getByRole('textbox', { name: 'Saha', exact: true })).toHaveValue('Tuzla');
  await field(dialog(page), 'UT · Ultrasonik').check();
  await page
    .getByRole('textbox', { name: 'Görevliler' })
    .fill(inspector.fullName.replace('Işıl', 'isil'));
  await page.getByRole('option', { name: inspector.fullName }).click();
  await field(dialog(page), 'İşin adı').click();
  await expectAccessible(page);
  await finishDialog(page, 'Oluştur');
  await expect(row(page, 'Kaynak dikişleri')).toContainText(
    new RegExp(`Tuzla · UT.*${inspector.fullName}`),
  );
  await chooseAction(page, 'Kaynak dikişleri', '“Devam ediyor” olarak işaretle');
  await expect(row(page, 'Kaynak dikişleri')).toContainText('Devam ediyor');
  await expectAccessible(page);

  await page.getByRole('link', { name }).click();
  await expect(row(page, 'İş güncellendi')).toContainText('Kaynak dikişleri');
  await expect(row(page, '0 / 1 iş tamamlandı')).toBeVisible();
  await expectAccessible(page);
  await button(page, `İşlemler: ${name}`).click();
  await page.getByRole('menuitem', { name: 'Sil' }).click();
  await button(dialog(page), 'Sil').click();
  await expect(dialog(page)).toContainText('1 irtibat kişisi, 1 saha ve 1 proje var');

  await switchScreen(page, '/admin/audit?action=job.updated');
  await expect(row(page, 'Kaynak dikişleri')).toContainText(
    'Değişen alanlar: Durum · Durum: Devam ediyor',
  );
});

test('a manager goes from the dashboard to a due job, through the calendar and the search', async ({
  page,
  admin,
  product,
}) => {
  const mark = unique('x');
  const manager = await addStaff(admin, 'manager');
  const firm = await addOrganization(admin, `Çelik ${mark}`);
  const project = await addProject(admin, firm.id, { name: 'Kazan dairesi' });
  await addJob(admin, project.id, {
    title: 'Basınç testi',
    plannedDate: '2024-03-01',
    assigneeIds: [manager.id],
  });
  await addReleased(admin, firm.id);
  await addPendingCustomer(product.url);

  await openAs(page, manager, '/admin');
  const card = (name) => page.getByRole('region', { name });
  await expect(card('Sistem Durumu')).toContainText(/Veritabanı Aktif.*E-posta Aktif/);
  await expect(card('Aylara göre').getByRole('listitem').last()).toHaveText(/\d{4}: \D+[1-9]/);
  await expect(card('Sizi bekleyenler')).toContainText('onay bekliyor');
  await expect(card('Hızlı İşlemler').getByRole('link')).toHaveText([
    'Yeni döküman',
    'Yeni proje',
    'Yeni iş',
    'Yeni müşteri',
  ]);
  await page.getByRole('link', { name: 'Size atanan 1 işin günü geldi' }).click();
  await expect(row(page, 'Basınç testi')).toContainText('Gecikti');

  await page.goto('/admin/jobs?view=calendar&mine=true&month=2024-02');
  await expect(page.getByRole('columnheader').first()).toHaveText('Pzt');
  await button(page, '29 Şubat 2024 Perşembe: 0 iş').press('ArrowRight');
  await expect(button(page, '1 Mart 2024 Cuma: 1 iş')).toBeFocused();
  await expect(page).toHaveURL(/month=2024-03/);
  await expect(page.getByRole('button', { name: /Basınç testi.*Gecikti/ })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('row').last()).toContainText('Basınç testi');
  await page.keyboard.press('Escape');

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('table', { name: '1 Mart 2024 Cuma' })).toContainText('Basınç testi');
  await expect(page.getByRole('grid')).toHaveCount(0);
  await expect(field(page, 'Yöntem')).toBeHidden();
  await page.getByRole('button', { name: 'Filtreler' }).click();
  await expect(field(page, 'Yöntem')).toBeVisible();

  await page.keyboard.press('Control+k');
  await page.keyboard.type(`CELIK ${mark}`);
  await expect(dialog(page).getByRole('option', { selected: true })).toHaveText(firm.name);
  await expectAccessible(page);
  await page.keyboard.type(' kazan');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Kazan dairesi')).toBeVisible();
});
