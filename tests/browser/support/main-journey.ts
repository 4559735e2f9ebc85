import { buffer } from 'node:stream/consumers';
import { expect as plainExpect, type Locator, type Page } from '@playwright/test';
import { bodyOf, createClient, signIn } from '../../harness/client';
import type { Mailbox } from '../../harness/mailbox';
import type { Credentials } from '../../harness/product';
import { samplePdf } from '../../harness/samples';

interface Stage {
  url: string;
  setupLink: string;
  mail: Mailbox;
  owner: Page;
  newPage(): Promise<Page>;
  step(title: string, walk: () => Promise<void>): Promise<void>;
}

// The cluster test walks this too, where Playwright's configuration is not read.
const expect = plainExpect.configure({ timeout: 20_000 });

export const OWNER = {
  fullName: 'Örnek Yönetici',
  email: 'owner@example.com',
  password: 'Kaynak-Dikişi-47',
};
const CUSTOMER = {
  fullName: 'Örnek Müşteri',
  email: 'buyer@example.com',
  password: 'Vinç-Kancası-12',
};
const RIVAL = { fullName: 'Örnek Rakip', email: 'rival@example.com', password: 'Basınçlı-Kap-83' };
const COMPANY = 'Örnek Çelik A.Ş.';
const REPORT = { name: 'Ölçüm Raporu.pdf', mimeType: 'application/pdf', buffer: samplePdf() };
const SLUG = 'welding-inspection';
const TURKISH = {
  path: `/services/${SLUG}`,
  title: 'Örnek: Kaynak Gözetimi',
  text: 'Her dikişi ölçüp işaretleriz.',
};
const ENGLISH = {
  path: `/en/services/${SLUG}`,
  title: 'Sample: Weld Surveillance',
  text: 'We measure and mark every seam.',
};

const exact = { exact: true };
const field = (page: Page, label: string): Locator =>
  page.getByLabel(new RegExp(`^${label}\\s*\\*?$`));
const press = (place: Page | Locator, name: string): Promise<void> =>
  place.getByRole('button', { name, ...exact }).click();

async function fillAccount(page: Page, { fullName, email, password }: typeof OWNER): Promise<void> {
  await field(page, 'Ad Soyad').fill(fullName);
  await field(page, 'E-posta').fill(email);
  await field(page, 'Şifre').fill(password);
  await field(page, 'Şifre Tekrarı').fill(password);
}

async function submitSignIn(page: Page, { email, password }: Credentials): Promise<void> {
  await field(page, 'E-posta').fill(email);
  await field(page, 'Şifre').fill(password);
  await press(page, 'Giriş Yap');
}

async function rewrite(panel: Page, { title, text }: typeof TURKISH): Promise<void> {
  await panel.getByRole('textbox', { name: 'Başlık' }).fill(title);
  await panel.getByRole('textbox', { name: 'İçerik', ...exact }).fill(text);
}

function openFromMenu(page: Page, name: string): Promise<void> {
  return page.getByRole('navigation', { name: 'Ana menü' }).getByRole('link', { name }).click();
}

/** From a new installation that has no admin yet. */
export async function walkMainJourney({
  url,
  setupLink,
  mail,
  owner,
  newPage,
  step,
}: Stage): Promise<void> {
  const visitor = await newPage();
  const customer = await newPage();

  await step(
    'the owner creates the first admin, and opens the panel with no second password',
    async () => {
      await owner.goto(setupLink);
      await fillAccount(owner, OWNER);
      await press(owner, 'Yönetici Hesabını Oluştur');
      await expect(owner).toHaveURL('/admin');

      await openFromMenu(owner, 'Strapi Paneli');
      await expect(owner).toHaveURL(/\/cms\/admin/);
      await owner.getByRole('link', { name: /İçerik Yöneticisi|Content Manager/i }).click();
    },
  );

  await step('they edit and publish a service in Turkish and English', async () => {
    await owner.getByRole('link', { name: 'İçerikler', ...exact }).click();
    await owner.getByRole('gridcell', { name: SLUG, ...exact }).click();
    await rewrite(owner, TURKISH);
    await press(owner, 'Kaydet');
    await expect(owner.getByRole('status', { name: 'modified' })).toBeVisible();

    await owner.getByRole('combobox', { name: 'İçerik dili' }).click();
    await owner.getByRole('option', { name: 'English' }).click();
    await expect(
      owner.getByRole('heading', { name: 'Welding Inspection', level: 1 }),
    ).toBeVisible();
    await rewrite(owner, ENGLISH);
    await owner.getByRole('button', { name: /^Yayı[mn]la$/ }).click();
    await expect(owner.getByRole('status', { name: 'published' })).toBeVisible();
  });

  await step('the static pages show it', async () => {
    // Both languages come in one release, so the English page is the one to wait for.
    await expect
      .poll(async () => (await visitor.request.get(ENGLISH.path)).text(), { timeout: 90_000 })
      .toContain(ENGLISH.title);
    for (const { path, title, text } of [TURKISH, ENGLISH]) {
      await visitor.goto(path);
      await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(title);
      await expect(visitor.getByRole('main')).toContainText(text);
    }
  });

  await step('a customer registers, is told to wait, and is approved', async () => {
    await customer.goto('/register');
    await fillAccount(customer, CUSTOMER);
    await field(customer, 'Firma Adı').fill(COMPANY);
    await press(customer, 'Hesap Oluştur');
    await expect(customer.getByText('Admin onayından sonra giriş yapabilirsiniz')).toBeVisible();
    await submitSignIn(customer, CUSTOMER);
    await expect(customer.getByText('henüz admin tarafından onaylanmamış')).toBeVisible();

    await owner.goto('/admin');
    await openFromMenu(owner, 'Müşteriler');
    await press(owner.getByRole('row', { name: CUSTOMER.email }), 'Onayla');
    await press(owner.getByRole('dialog'), 'Onayla');
    await expect(owner.getByText(`${CUSTOMER.fullName} onaylandı.`)).toBeVisible();
    await mail.waitForMail(CUSTOMER.email, /onaylandı/);
  });

  await step(
    'staff upload a report, which the customer sees only once it is released',
    async () => {
      await openFromMenu(owner, 'Dökümanlar');
      await owner.getByRole('button', { name: 'Döküman Yükle' }).first().click();
      const dialog = owner.getByRole('dialog');
      await dialog.getByLabel('Firma').click();
      await owner.getByRole('option', { name: COMPANY }).click();
      await dialog.locator('input[type=file]').setInputFiles(REPORT);
      await press(dialog, 'Yükle');
      await expect(dialog).toBeHidden();

      await submitSignIn(customer, CUSTOMER);
      await expect(customer).toHaveURL('/portal');
      await expect(customer.getByText('Henüz dökümanınız bulunmuyor.')).toBeVisible();

      await press(owner.getByRole('row', { name: 'Ölçüm Raporu' }), 'Yayımla');
      await press(dialog, 'Yayımla');
      await expect(dialog).toBeHidden();
    },
  );

  await step(
    "the customer downloads the same bytes; another company's and a visitor cannot",
    async () => {
      await customer.reload();
      const downloading = customer.waitForEvent('download');
      await customer.getByRole('link', { name: 'İndir: Ölçüm Raporu' }).click();
      const download = await downloading;
      expect(await buffer(await download.createReadStream())).toEqual(REPORT.buffer);

      const { id } = await bodyOf(
        createClient(url).post<{ id: string }>('/api/auth/register', {
          ...RIVAL,
          passwordConfirmation: RIVAL.password,
          companyName: COMPANY,
        }),
      );
      await bodyOf((await signIn(url, OWNER)).post(`/api/customers/${id}/approve`, {}));
      const rival = await newPage();
      await rival.goto('/portal');
      await submitSignIn(rival, RIVAL);
      await expect(rival.getByText('Henüz dökümanınız bulunmuyor.')).toBeVisible();
      expect((await rival.request.get(download.url())).status()).toBe(404);
      expect((await visitor.request.get(download.url())).status()).toBe(401);
    },
  );
}
