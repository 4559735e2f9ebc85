import type { Page as ListPage } from '@mihenk/shared/contracts/list';
import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import type { Locator, Page } from '@playwright/test';
import { bodyOf, type Client } from '../harness/client';
import { uniqueEmail } from '../harness/samples';
import { expect, expectSound, holdScripts, test } from './support/site';

async function requestsFrom(admin: Client, email: string) {
  return (await bodyOf(admin.get<ListPage<InboxRequest>>(`/api/requests?q=${email}`))).items;
}

async function fill(form: Locator, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values))
    await form.getByRole('textbox', { name, exact: true }).fill(value);
}

function fillQuote(page: Page, email: string) {
  return fill(page.getByRole('dialog'), {
    'Firma Adı': 'Örnek Çelik',
    'Yetkili Kişi': 'Örnek Kişi',
    'E-posta': email,
    Telefon: '0532 123 45 67',
    'Proje Açıklaması': 'İki tavan vinci',
  });
}

test('a quote needs a service, is stored once on a double click, and its modal closes and resets', async ({
  page,
  admin,
}) => {
  const email = uniqueEmail();
  const dialog = page.getByRole('dialog', { name: 'Teklif Talebi' });
  const open = page.getByRole('banner').getByRole('button', { name: 'Teklif Al' });
  const send = dialog.getByRole('button', { name: 'Talebi Gönder' });
  await page.goto('/about');
  await open.click();
  await expect(dialog.getByRole('checkbox')).toHaveCount(6);
  await expectSound(page, 'tr');

  await fillQuote(page, email);
  await expect(dialog).toContainText('En az bir hizmet seçmelisiniz.');
  await expect(send).toBeDisabled();
  await dialog.getByLabel('Kalibrasyon').check();
  await dialog.getByLabel('Aciliyet').selectOption('Acil (1-2 gün)');
  await page.keyboard.press('Escape');
  await open.click();
  await send.dblclick();

  await expect(dialog).toContainText('Talebiniz Gönderildi!');
  await expect(dialog).toBeHidden();
  expect(await requestsFrom(admin, email)).toMatchObject([
    {
      companyName: 'Örnek Çelik',
      services: ['calibration'],
      urgency: 'urgent',
      privacyVersion: expect.any(String),
    },
  ]);
  await open.click();
  await expect(dialog.getByLabel('Firma Adı')).toHaveValue('');
  await expect(send).toBeDisabled();
});

test('on a slow line the first click opens the quote, with its service chosen', async ({
  page,
}) => {
  const release = await holdScripts(page);
  await page.goto('/en/services/welding-inspection');
  const title = await page.getByRole('heading', { level: 1 }).innerText();
  const button = page.getByRole('main').getByRole('button', { name: 'Request a quote' }).first();
  await button.click();
  await expect(button).toHaveAttribute('aria-busy', 'true');
  release();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(title);
  await expectSound(page, 'en');
});

test('when the answer is lost, what was typed stays and the retry stores nothing twice', async ({
  page,
  admin,
}) => {
  const email = uniqueEmail();
  await page.route(
    '**/api/quotes',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await page.goto('/services');
  await page
    .getByRole('button', { name: /^Detaylar/ })
    .first()
    .click();
  await page.getByRole('dialog').getByRole('button', { name: 'Teklif Al' }).click();
  await fillQuote(page, email);
  await page.getByRole('button', { name: 'Talebi Gönder' }).click();
  await expect(page.getByRole('alert')).toHaveText(
    'Gönderim Hatası Lütfen tekrar deneyin veya doğrudan iletişime geçin.',
  );

  await page.getByRole('button', { name: 'Talebi Gönder' }).click();
  await expect(page.getByText('Talebiniz Gönderildi!')).toBeVisible();
  expect(await requestsFrom(admin, email)).toMatchObject([
    { services: ['ndt-services'], projectDescription: 'İki tavan vinci' },
  ]);
});

test('a message that is typed and sent before React has come arrives whole', async ({
  page,
  admin,
}) => {
  const email = uniqueEmail();
  const release = await holdScripts(page);
  await page.goto('/contact');
  await fill(page.getByRole('main'), {
    'Ad Soyad': 'Örnek Kişi',
    'E-posta': email,
    Mesaj: 'Bir\niki',
    Konu: 'Işık',
  });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Mesajı Gönder' })).toHaveAttribute(
    'aria-busy',
    'true',
  );
  release();
  await expect(page.getByRole('status')).toContainText('Mesajınız Gönderildi!');
  expect(await requestsFrom(admin, email)).toMatchObject([
    { name: 'Örnek Kişi', subject: 'Işık', message: 'Bir\niki' },
  ]);
});

test('a form shows the privacy notice, and asks for no tick', async ({ page }) => {
  await page.goto('/contact');
  const form = page.getByRole('main').locator('form');
  await expect(form).toContainText('Bilgilerinizi yalnızca talebinizi yanıtlamak için işleriz.');
  await expect(form.getByRole('link')).toHaveAttribute('href', /\.pdf$/);
  await expect(form.getByRole('checkbox')).toHaveCount(0);
});

test('faults are shown at their fields, in the page’s language', async ({ page }) => {
  await page.goto('/en/contact');
  const send = page.getByRole('button', { name: 'Send message' });
  await send.click();
  await expect(page.getByLabel('Full name')).toBeFocused();
  await expect(page.getByLabel('Full name')).toHaveAccessibleDescription('This field is required');
  await expectSound(page, 'en');

  await fill(page.getByRole('main'), {
    'Full name': 'Sample',
    'E-mail': uniqueEmail(),
    Phone: '12',
    Subject: 'Hook',
    Message: 'Kept',
  });
  await send.click();
  await expect(page.getByLabel('Phone')).toHaveAccessibleDescription('Enter a valid phone number');
  await expect(page.getByLabel('Message')).toHaveValue('Kept');
});

test('a visitor is told when a form cannot be loaded', async ({ page }) => {
  await page.route('**/_astro/*.js', (route) => route.abort());
  await page.goto('/');
  await page.getByRole('banner').getByRole('button', { name: 'Teklif Al' }).click();
  await expect(page.getByRole('alert')).toContainText('yüklenemedi');
});
