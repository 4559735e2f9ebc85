import { addStaff } from '../../api/support/people';
import {
  button,
  chooseAction,
  dialog,
  field,
  finishDialog,
  heading,
  openAs,
  submitSignIn,
} from '../support/spa';
import { expect, test } from '../support/test';

const mediaLink = (panel) => panel.locator('nav a[href$="/plugins/upload"]:visible').first();

async function openPanel(panel, editor) {
  await panel.goto('/cms/admin');
  await submitSignIn(panel, editor);
  await expect(mediaLink(panel)).toBeVisible({ timeout: 60_000 });
  await panel.waitForLoadState('networkidle');
}

/** The panel's next request is refused, which leads to a screen of ours. */
async function expectShutOut(panel, status, ourHeading) {
  const refused = panel.waitForResponse(
    (answer) => answer.url().includes('/cms/') && answer.status() === status,
  );
  await mediaLink(panel).click();
  await refused;
  await expect(heading(panel, ourHeading)).toBeVisible();
}

test('deactivation ends an open panel', async ({ page, newPage, admin, product }) => {
  const editor = await addStaff(admin, 'editor');
  const panel = await newPage();
  await openPanel(panel, editor);

  await openAs(page, product.admin, `/admin/users?q=${editor.email}`);
  await chooseAction(page, editor.email, 'Pasif yap');
  await finishDialog(page, 'Pasif yap');

  await expectShutOut(panel, 401, 'Giriş Yap');
});

test('a role without the panel ends an open panel', async ({ page, newPage, admin, product }) => {
  const editor = await addStaff(admin, 'editor');
  const panel = await newPage();
  await openPanel(panel, editor);

  await openAs(page, product.admin, `/admin/users?q=${editor.email}`);
  await chooseAction(page, editor.email, 'Düzenle');
  await field(dialog(page), 'Yönetici').check();
  await finishDialog(page, 'Kaydet');

  await expectShutOut(panel, 403, 'Genel Bakış');
  await expect(panel.getByRole('link', { name: 'Strapi Paneli' })).toHaveCount(0);
});

test('signing out on another tab ends an open panel', async ({ page, context, admin }) => {
  await openPanel(page, await addStaff(admin, 'editor'));

  const tab = await context.newPage();
  await tab.goto('/admin');
  await button(tab, 'Çıkış Yap').click();
  await expect(tab).toHaveURL('/login');

  await expectShutOut(page, 401, 'Giriş Yap');
});
