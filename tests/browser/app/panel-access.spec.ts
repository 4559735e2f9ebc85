import { addStaff } from '../../api/support/people';
import { bodyOf } from '../../harness/client';
import { button, heading, openAs, submitSignIn } from '../support/spa';
import { expect, test } from '../support/test';

const mediaLink = (panel) => panel.locator('nav a[href$="/plugins/upload"]:visible').first();

async function expectPanel(panel) {
  await expect(mediaLink(panel)).toBeVisible({ timeout: 60_000 });
  await panel.waitForLoadState('networkidle');
}

/** After `change`, the panel's next request is refused, which leads to a screen of ours. */
async function expectShutOut(panel, status, ourHeading, change) {
  const refused = panel.waitForResponse(
    (answer) => answer.url().includes('/cms/') && answer.status() === status,
  );
  await change();
  // A widget that loads late may ask first, and the link is then gone.
  await Promise.race([mediaLink(panel).click(), refused]);
  await refused;
  await expect(heading(panel, ourHeading)).toBeVisible();
}

test('deactivation ends an open panel', async ({ page, admin }) => {
  const editor = await addStaff(admin, 'editor');
  await openAs(page, editor, '/cms/admin');
  await expectPanel(page);
  await expectShutOut(page, 401, 'Giriş Yap', () =>
    bodyOf(admin.patch(`/api/users/${editor.id}`, { isActive: false })),
  );
});

test('a role without the panel ends an open panel', async ({ page, admin }) => {
  const editor = await addStaff(admin, 'editor');
  await openAs(page, editor, '/cms/admin');
  await expectPanel(page);
  await expectShutOut(page, 403, 'Genel Bakış', () =>
    bodyOf(admin.patch(`/api/users/${editor.id}`, { role: 'manager' })),
  );
  await expect(page.getByRole('link', { name: 'Strapi Paneli' })).toHaveCount(0);
});

test('signing out on another tab ends an open panel', async ({ page, context, admin }) => {
  await page.goto('/cms/admin');
  await submitSignIn(page, await addStaff(admin, 'editor'));
  await expectPanel(page);

  const tab = await context.newPage();
  await tab.goto('/admin');
  await expectShutOut(page, 401, 'Giriş Yap', async () => {
    await button(tab, 'Çıkış Yap').click();
    await expect(tab).toHaveURL('/login');
  });
});
