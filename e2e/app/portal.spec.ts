import { gzipSync } from 'node:zlib';
import { addCustomer, addDraft, addReleased } from '../../cms/test/support/people';
import { bodyOf } from '../../ops/testing/client';
import { button, field, heading, openAs, row } from '../support/spa';
import { expect, test } from '../support/test';

test('a customer searches and pages through released documents on a phone', async ({
  page,
  admin,
}) => {
  const customer = await addCustomer(admin, { phone: '0532 123 45 67' });
  const { organizationId } = customer;
  await addReleased(admin, organizationId, { name: 'Çelik Halat', method: 'MT' });
  for (let number = 0; number < 2; number += 1) await addReleased(admin, organizationId);
  await addDraft(admin, organizationId, { name: 'Çelik Taslak' });

  await page.setViewportSize({ width: 390, height: 844 });
  await openAs(page, customer, '/portal?pageSize=2&type=no-such-type');
  await expect(heading(page, 'Hoş geldiniz, Örnek Müşteri')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Müşteri Bilgileri' })).toContainText(
    '+90 532 123 45 67',
  );
  await expect(page.getByText('1–2 / 3 kayıt')).toBeVisible();
  await button(page, 'Sonraki sayfa').click();
  await expect(page.getByRole('link', { name: 'İndir: Çelik Halat' })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('1–2 / 3 kayıt')).toBeVisible();

  await page.goto('/portal?pageSize=2&page=9');
  await expect(page.getByText('3–3 / 3 kayıt')).toBeVisible();
  await field(page, 'Ara').fill('CELIK');
  await expect(page.getByText('1 kayıt', { exact: true })).toBeVisible();
  await page.reload();
  await expect(field(page, 'Ara')).toHaveValue('CELIK');
  await expect(row(page, 'Çelik')).toContainText('Çelik Halat');
  await field(page, 'Yöntem').selectOption('UT');
  await button(page, 'Filtreleri temizle').click();
  await expect(field(page, 'Ara')).toBeEmpty();
});

test('a customer loads at most 250 KB of compressed script, and none of the admin’s', async ({
  page,
  admin,
}) => {
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await openAs(page, await addCustomer(admin), '/portal');
  await expect(page.getByText('Henüz dökümanınız bulunmuyor.')).toBeVisible();
  const scripts = await Promise.all(bodies);
  expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThanOrEqual(
    250_000,
  );

  await page.goto('/admin');
  await expect(heading(page, 'Erişim Reddedildi')).toBeVisible();
  const code = (await Promise.all(bodies)).join('');
  expect(code).toContain('Müşteri Bilgileri');
  expect(code).not.toMatch(/Strapi Paneli|Denetim Kaydı|Müşteriyi Onayla|country_calling_codes/);
  expect(code).not.toMatch(/İçerik Yönetimi|Kütüphaneden seç|Meta başlık|ProseMirror/);
});

test('the portal carries the firm’s own name', async ({ page, admin }) => {
  const { siteName } = await bodyOf(admin.get('/api/settings'));
  await openAs(page, await addCustomer(admin), '/portal');
  await expect(page).toHaveTitle(`Müşteri Portalı · ${siteName}`);
  await page.route('**/graphql', (route) =>
    route.fulfill({
      json: {
        data: { settings: { siteName: 'Örnek Muayene', logo: { url: '/uploads/gone.png' } } },
      },
    }),
  );
  await page.reload();
  await expect(page.getByRole('banner').getByText('Örnek Muayene')).toBeVisible();
});
