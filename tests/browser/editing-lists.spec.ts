import { addStaff } from '../api/support/people';
import { samplePdf } from '../harness/samples';
import { siteIsLive } from '../harness/site';
import {
  expectOnSite,
  expectUsable,
  finishForm,
  goTo,
  record,
  recordAction,
  sampleImage,
  search,
  watchRefusals,
} from './support/editing';
import { button, dialog, field, fill, finishDialog, openAs, switchScreen } from './support/spa';
import { expect, test } from './support/test';

const DESCRIBED = { 'Açıklama (Türkçe)': 'Örnek açıklama' };
const PUBLISHED = { hide: 'Yayından kaldır', show: 'Yayımla', titleField: 'Başlık' };

const SCREENS = [
  {
    ...PUBLISHED,
    screen: 'İçerik Yönetimi',
    create: 'Yeni İçerik',
    noun: 'içeriği',
    notFound: 'İçerik bulunamadı',
    path: '/services',
    values: { 'İçerik (Türkçe)': 'Örnek metin' },
    prepare: async (form) => {
      await expect(field(form, 'Durum')).toHaveValue('draft');
      await field(form, 'Tür').selectOption('Hizmet');
      await field(form, 'Durum').selectOption('Yayında');
    },
  },
  {
    ...PUBLISHED,
    screen: 'Hero Yönetimi',
    create: 'Yeni Hero',
    noun: 'hero içeriğini',
    notFound: 'Hero içeriği bulunamadı',
    path: '/',
    values: { 'İçerik (Türkçe)': 'Örnek metin' },
  },
  {
    screen: 'Hizmet Bölgeleri',
    create: 'Yeni Bölge',
    noun: 'hizmet bölgesini',
    notFound: 'Bölge bulunamadı',
    path: '/',
    values: { ...DESCRIBED, 'Şehirler (Türkçe)': ' Çorum, ,Iğdır ', Telefon: '0532 123 45 67' },
    shows: ['Şehirler: Çorum, Iğdır', '+90 532 123 45 67'],
  },
  {
    screen: 'Laboratuvar Testleri',
    create: 'Yeni Test',
    noun: 'testi',
    notFound: 'Test bulunamadı',
    path: '/laboratory',
    values: DESCRIBED,
    prepare: async (form) => {
      await expect(field(form, 'Kategori (İngilizce)')).toHaveValue('Mechanical Tests');
      await field(form, 'Kategori (Türkçe)').selectOption('Termal Testler');
    },
    shows: ['Termal Testler'],
  },
  {
    screen: 'Laboratuvar Kategorileri',
    create: 'Yeni laboratuvar kategorisi',
    noun: 'kaydı',
    notFound: 'Laboratuvar kategorisi bulunamadı',
  },
  {
    screen: 'Referanslar',
    create: 'Yeni Referans',
    noun: 'referansı',
    notFound: 'Referans bulunamadı',
    path: '/references',
    values: { 'Web sitesi': 'https://example.com' },
    prepare: async (form) => field(form, 'Dosya').setInputFiles(await sampleImage()),
    shows: ['https://example.com'],
  },
  {
    titleField: 'Başlık',
    screen: 'Özel Günler',
    create: 'Yeni Özel Gün',
    noun: 'özel günü',
    notFound: 'Özel gün bulunamadı',
    path: '/',
    values: { ...DESCRIBED, 'Tarih (AA-GG)': '02-29' },
    shows: ['29 Şubat', '10 saniye', 'Kutlama'],
  },
  {
    screen: 'Döküman Kütüphanesi',
    create: 'Yeni Döküman',
    noun: 'dökümanı',
    notFound: 'Döküman bulunamadı',
    path: '/documents',
    prepare: (form) =>
      field(form, 'Dosya')
        .first()
        .setInputFiles({ name: 'örnek.pdf', mimeType: 'application/pdf', buffer: samplePdf() }),
  },
  {
    hide: 'Gizle',
    show: 'Göster',
    screen: 'Navigasyon',
    create: 'Yeni Menü Öğesi',
    noun: 'menü öğesini',
    notFound: 'Menü öğesi bulunamadı',
    path: '/about',
    values: { URL: '/news' },
    shows: ['Sıra: 7'],
  },
].map((list, index) => ({
  titleField: 'Ad',
  hide: 'Pasif yap',
  show: 'Aktif yap',
  // First in the alphabet, which puts the hero ahead of the sample one.
  title: `Açık Çelik ${index}x`,
  query: `ACIK CELIK ${index}X`,
  english: `Bright steel ${index}x`,
  ...list,
}));

async function onEachScreen(page, work) {
  for (const list of SCREENS) {
    await test.step(list.screen, async () => {
      await goTo(page, list.screen);
      await work(list, record(page, list.title));
    });
  }
}

async function expectAllOnSite(page, shown) {
  for (const { path, title, english } of SCREENS.filter(({ path }) => path)) {
    await expectOnSite(page, path, title, shown);
    await expectOnSite(page, `/en${path.replace(/\/$/, '')}`, english, shown);
  }
}

test('an editor creates, edits, finds, hides and deletes on every list, and the site follows', async ({
  page,
  admin,
}) => {
  test.slow();
  const refused = watchRefusals(page);
  await openAs(page, await addStaff(admin, 'editor'), '/admin');

  await onEachScreen(page, async (list, row) => {
    const form = page.locator('main form');
    await button(page, list.create).click();
    await expect(button(form, 'Oluştur')).toBeDisabled();
    await fill(form, { [`${list.titleField} (Türkçe)`]: list.title, ...list.values });
    await list.prepare?.(form);
    await finishForm(page, 'Oluştur');
    for (const text of ['İngilizcesi eksik', ...(list.shows ?? [])]) {
      await expect(row).toContainText(text);
    }

    await button(row, 'Düzenle').click();
    await field(form, `${list.titleField} (İngilizce)`).fill(list.english);
    await finishForm(page);
    await expect(button(row, 'Düzenle')).toBeFocused();
    await search(page, list.query);
    await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/Bright steel/]);
  });
  await expectAllOnSite(page, true);

  await onEachScreen(page, async (list, row) => {
    await button(row, list.hide).click();
    await expect(button(row, list.show)).toBeVisible();
  });
  await expectAllOnSite(page, false);

  await onEachScreen(page, async (list, row) => {
    await button(row, list.show).click();
    await expect(button(row, list.hide)).toBeVisible();
    await search(page, list.title);
    await recordAction(page, list.title, 'Sil');
    await expect(dialog(page)).toContainText(`Bu ${list.noun} silmek istediğinizden emin misiniz?`);
    await finishDialog(page, 'Sil');
    await expect(page.getByText(list.notFound)).toBeVisible();
  });
  await siteIsLive(admin);
  await expectAllOnSite(page, false);
  expect(refused).toEqual([]);
});

test('the menu is reordered by keyboard, and stops at its ends', async ({ page, product }) => {
  await openAs(page, product.admin, '/admin/navigation');
  const titles = page.getByRole('main').getByRole('heading', { level: 2 });
  await expect(titles).toHaveCount(6);
  const [first, second, ...rest] = await titles.allTextContents();
  await expect(button(page, `Yukarı taşı: ${first}`)).toBeDisabled();
  await expect(button(page, `Aşağı taşı: ${rest.at(-1)}`)).toBeDisabled();

  const up = button(page, `Yukarı taşı: ${second}`);
  await up.press('Enter');
  await expect(titles).toHaveText([second, first, ...rest]);
  await expect(up).toBeDisabled();
  await expect(up).toBeFocused();
});

test('the banner shows the first published hero, or else the first one', async ({
  page,
  product,
}) => {
  await openAs(page, product.admin, '/admin/hero');
  const banner = page.getByRole('region', { name: 'Aktif Hero' });
  await expect(banner).toContainText('Son güncelleme');
  await expect(banner).toContainText('Yayında');
  await button(page, 'Yayından kaldır').click();
  await expect(banner).toContainText('ana sayfa varsayılan metni gösteriyor');
  await button(page, 'Yayımla').click();
  await expect(banner).not.toContainText('varsayılan');
});

test('the forms are accessible and fit a phone', async ({ page, product }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openAs(page, product.admin, '/admin');
  // Between them these hold every kind of field.
  for (const screen of ['content', 'laboratory', 'special-days', 'library']) {
    await switchScreen(page, `/admin/${screen}`);
    await button(page, 'Düzenle').first().click();
    await expect(button(page, 'Kaydet')).toBeInViewport();
    await expectUsable(page);
  }
});
