import { ADMIN, APP, PORTAL } from '@mihenk/shared/urls';
import {
  addCustomer,
  addDraft,
  addPendingCustomer,
  addReleased,
} from '../../cms/test/support/people';
import { unique } from '../../ops/testing/samples';
import { expectAccessible } from '../support/axe';
import { button, dialog, heading, openAs } from '../support/spa';
import { expect, signInPage, test } from '../support/test';

const UNBROKEN = 'Çekoslovakyalılaştıramadıklarımızdanmışsınızcasına';

async function visit(page, paths, language) {
  for (const path of paths) {
    await test.step(path, async () => {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expectAccessible(page);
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
    test.slow();
    const lead = await addCustomer(admin, {
      isLead: true,
      fullName: UNBROKEN,
      companyName: UNBROKEN,
    });
    await addPendingCustomer(product.url, { fullName: UNBROKEN, companyName: UNBROKEN });
    await addReleased(admin, lead.organizationId, {
      name: UNBROKEN,
      reportNumber: unique(UNBROKEN),
    });
    await addDraft(admin, lead.organizationId);

    const page = await newPage({ locale: language, viewport: { width, height: 844 } });
    await visit(page, [APP.setup, APP.login, APP.register, APP.resetPassword], language);
    await signInPage(page, lead);
    await visit(page, [APP.portal, ...Object.values(PORTAL), APP.profile], language);
    await signInPage(page, product.admin);
    const others = [`${ADMIN.customers}?tab=approved`, APP.profile, APP.portal, '/admin/nowhere'];
    await visit(page, [APP.admin, ...Object.values(ADMIN), ...others], language);
  });
}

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
