import { ADMIN, APP, PORTAL, portalEquipmentPath, recordPath } from '@mihenk/shared/urls';
import { addItem, addReportOn, inDays } from '../../api/support/equipment';
import { addFinding } from '../../api/support/findings';
import { addCustomer, addDraft, addPendingCustomer } from '../../api/support/people';
import { addSite } from '../../api/support/projects';
import { bodyOf } from '../../harness/client';
import { unique } from '../../harness/samples';
import { expectAccessible } from '../support/axe';
import { button, dialog, heading, openAs, switchScreen } from '../support/spa';
import { expect, signInPage, test } from '../support/test';

const UNBROKEN = 'Çekoslovakyalılaştıramadıklarımızdanmışsınızcasına';

/** They are the same on every screen, and would take a fifth of the time. */
const OTHER_SIDEBAR_LINKS = 'aside > nav a:not([aria-current])';

async function visit(page, paths, language) {
  for (const path of paths) {
    await test.step(path, async () => {
      const isFirst = path === paths[0];
      await (isFirst ? page.goto(path) : switchScreen(page, path));
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expectAccessible(page, isFirst ? undefined : OTHER_SIDEBAR_LINKS);
      const overflowing = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll('section')]
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => box.textContent.slice(0, 60)),
      );
      expect(overflowing).toEqual([]);
    });
  }
}

for (const [language, width] of [
  ['tr', 390],
  ['en', 1440],
]) {
  test(`every screen is accessible and fits ${width} px in ${language}`, async ({
    newPage,
    admin,
    product,
  }) => {
    const lead = await addCustomer(admin, {
      isLead: true,
      fullName: UNBROKEN,
      companyName: UNBROKEN,
    });
    await addPendingCustomer(product.url, { fullName: UNBROKEN, companyName: UNBROKEN });
    const { organizationId } = lead;
    const site = await addSite(admin, organizationId, { name: UNBROKEN });
    const { id: equipmentId } = await addItem(admin, organizationId, {
      name: UNBROKEN,
      serialNumber: UNBROKEN,
      siteId: site.id,
    });
    const report = await addReportOn(
      admin,
      organizationId,
      [{ equipmentId, result: 'unfit', inspectionDate: inDays(-9), nextDueDate: inDays(-1) }],
      { name: UNBROKEN, reportNumber: unique(UNBROKEN) },
    );
    await addFinding(admin, report.id, { equipmentId, text: UNBROKEN });
    const plan = { equipmentIds: [equipmentId], title: UNBROKEN, projectName: UNBROKEN };
    await bodyOf(admin.post('/api/planning/jobs', plan));
    await addDraft(admin, organizationId);

    const page = await newPage({ locale: language, viewport: { width, height: 844 } });
    await visit(page, [APP.setup, APP.login, APP.register, APP.resetPassword], language);
    await signInPage(page, lead);
    const item = portalEquipmentPath(equipmentId);
    await visit(page, [APP.portal, ...Object.values(PORTAL), item, APP.profile], language);
    await signInPage(page, product.admin);
    const others = [`${ADMIN.customers}?tab=approved`, APP.profile, APP.portal];
    const records = [
      recordPath('equipment', equipmentId),
      recordPath('documents', report.id),
      `${recordPath('organizations', organizationId)}?tab=equipment`,
      `${ADMIN.labels}?ids=${equipmentId}`,
    ];
    await visit(page, [APP.admin, ...Object.values(ADMIN), ...records, ...others], language);
  });
}

test('a menu that is longer than the window says so, and shows the current entry', async ({
  page,
  product,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await openAs(page, product.admin, APP.admin);
  const menu = page.getByRole('navigation', { name: 'Ana menü' });
  const last = menu.getByRole('link', { name: 'Kişisel Veriler' });
  await expect(menu.getByText('Devamı')).toBeVisible();
  await expect(last).not.toBeInViewport();
  await page.goto(ADMIN.privacy);
  await expect(last).toBeInViewport({ ratio: 1 });
  await expect(menu.getByText('Devamı')).toBeHidden();
});

test('on a phone, the admin’s menu opens from a button', async ({ page, product }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openAs(page, product.admin, '/admin');
  await button(page, 'Menüyü aç').click();
  await expect(dialog(page)).toHaveCSS('opacity', '1');
  await expectAccessible(page);
  await dialog(page).getByRole('link', { name: 'Firmalar' }).click();
  await expect(heading(page, 'Firmalar')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
