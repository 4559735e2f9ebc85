import { afterAll, describe, expect, test } from 'vitest';
import { LIST_KEYS } from '@mihenk/shared/content/lists';
import { bodyOf, createClient, signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { unique } from '../harness/samples';
import { addRecord, everyList, panelOf, pathOf, publicList } from './support/content';
import { addStaff } from './support/people';

// What concerns a whole installation, and so cannot share one with other files.
const product = await startProduct();
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);

const readSettings = () => bodyOf(admin.get('/api/settings'));

const first = {
  ...(await everyList(admin)),
  settings: await readSettings(),
  samples: await bodyOf(admin.get('/api/sample-content')),
};

/** Gives the number of builds so far. */
async function siteSettles() {
  const state = () => bodyOf(admin.get('/api/site-build'));
  await expect.poll(async () => (await state()).state, { timeout: 120_000 }).toBe('live');
  return (await state()).builds;
}

describe('the first-run content', () => {
  test('is whole, published and in both languages', () => {
    const counts = Object.fromEntries(LIST_KEYS.map((key) => [key, first[key].length]));
    expect(counts).toMatchObject({
      items: 11,
      regions: 3,
      labCategories: 7,
      labTests: 5,
      references: 6,
      specialDays: 4,
      library: 8,
      menuItems: 6,
    });
    const slugs = (type) =>
      first.items
        .filter((item) => item.type === type && item.status === 'published')
        .map(({ slug }) => slug);
    expect(slugs('hero')).toEqual(['hero-section']);
    expect(slugs('page')).toEqual(['about', 'laboratory']);
    expect(slugs('service')).toEqual([
      'ndt-services',
      'welding-inspection',
      'pressure-vessel-inspection',
      'lifting-equipment-inspection',
      'material-testing',
    ]);
    expect(first.specialDays.map(({ date }) => date)).toEqual(['01-01', '04-23', '05-19', '10-29']);
    expect(
      LIST_KEYS.flatMap((key) => first[key]).filter(({ untranslated }) => untranslated),
    ).toEqual([]);
    expect(first.settings.features).toEqual({
      multiLanguage: true,
      twoFactorAuth: false,
      emailNotifications: true,
      maintenanceMode: false,
    });
  });

  test('names no e-mail address but at example.com', () => {
    const domains = JSON.stringify(first).match(/(?<=\w@)[\w.-]+\w/g);
    expect([...new Set(domains)]).toEqual(['example.com']);
  });

  test('has the usual inspection intervals, and none for calibration', async () => {
    const { items } = await bodyOf(admin.get('/api/equipment-types'));
    expect(Object.fromEntries(items.map((type) => [type.name, type.intervalMonths]))).toMatchObject(
      {
        'Kaldırma Ekipmanı': 12,
        'Basınçlı Kap': 12,
        Kazan: 12,
        İskele: 6,
        'Ölçüm Cihazı (Kalibrasyon)': null,
      },
    );
  });

  test('has files that open', async () => {
    for (const { url, urlEn, type, size } of first.library) {
      const start = type === 'image' ? /^.PNG/s : /^%PDF-/;
      expect(size).toBe(Math.round((await visitor.get(url)).bytes.length / 10) * 10);
      for (const address of [url, urlEn ?? url]) {
        expect((await visitor.get(address)).bytes.toString('latin1')).toMatch(start);
      }
    }
    for (const { logo } of first.references) {
      expect((await visitor.get(logo)).headers.get('content-type')).toBe('image/webp');
    }
    const [privacy, terms] = first.library;
    expect(first.settings.documents).toMatchObject({
      privacyDeclarationUrl: privacy.url,
      privacyDeclarationUrlEn: privacy.urlEn,
      termsUrl: terms.url,
      termsUrlEn: terms.urlEn,
    });
  });

  test('is reported as sample content until it is rewritten or hidden', async () => {
    expect(first.samples.total).toBe(11 + 3 + 5 + 6 + 8 + 1);
    const [moved, rewritten, hidden] = first.regions.map(({ id }) => id);
    await bodyOf(admin.patch(pathOf('regions', moved), { order: 9 }));
    await bodyOf(admin.patch(pathOf('regions', rewritten), { description: 'Bizim bölgemiz' }));
    await bodyOf(admin.patch(pathOf('regions', hidden), { status: 'inactive' }));
    const { items } = await bodyOf(admin.get('/api/sample-content'));
    expect(items.filter((item) => item.list === 'regions').map(({ id }) => id)).toEqual([moved]);
  });
});

describe('the settings', () => {
  test('change only in the fields that were sent', async () => {
    const before = await readSettings();
    const sent = {
      taglineEn: '',
      seo: { metaTitleEn: 'Title' },
      stats: { projects: { labelEn: 'Jobs' } },
      features: { emailNotifications: false },
    };
    const after = await bodyOf(
      admin.patch('/api/settings', { ...sent, updatedAt: before.updatedAt }),
    );
    expect(after).toEqual({
      ...before,
      taglineEn: null,
      seo: { ...before.seo, metaTitleEn: 'Title' },
      stats: { ...before.stats, projects: { value: '500+', labelTr: 'Proje', labelEn: 'Jobs' } },
      features: { ...before.features, emailNotifications: false },
      updatedAt: expect.any(String),
    });
    expect(
      (await admin.patch('/api/settings', { tagline: 'Geç', updatedAt: before.updatedAt })).status,
    ).toBe(409);
  });

  test('let an editor change the header and footer, and nothing else', async () => {
    const { client: editor } = await addStaff(admin, 'editor');
    const header = { siteNameEn: 'Ours', socialMedia: { linkedin: 'https://example.com/in' } };
    const saved = await bodyOf(editor.patch('/api/settings', header));
    expect(saved).toMatchObject(header);
    for (const fields of [
      { features: { maintenanceMode: true } },
      { seo: { keywords: 'x' } },
      { directionsEn: 'x' },
    ]) {
      expect((await editor.patch('/api/settings', { siteName: 'Yarım', ...fields })).status).toBe(
        403,
      );
    }
    expect(await readSettings()).toEqual(saved);
    const { client: manager } = await addStaff(admin, 'manager');
    expect((await manager.patch('/api/settings', header)).status).toBe(403);
    expect((await visitor.get('/api/settings')).status).toBe(401);
  });

  test('are all refused for one bad field, which is named by its path', async () => {
    const before = await readSettings();
    const sent = { siteName: 'Yarım', documents: { termsUrlEn: '/uploads/missing.pdf' } };
    const { body } = await admin.patch('/api/settings', sent);
    expect(Object.keys(body.error.fields)).toEqual(['documents.termsUrlEn']);
    expect((await admin.patch('/api/settings', { siteName: '' })).status).toBe(400);
    expect(await readSettings()).toEqual(before);
  });
});

describe('the site', () => {
  test('is built once for each way of publishing, and never for a draft', async () => {
    const builds = await siteSettles();
    const secret = unique('taslak');
    await addRecord(admin, 'items', { title: secret });
    await addRecord(admin, 'references', { name: secret, status: 'inactive' });
    const { id, slug } = await addRecord(admin, 'items', { titleEn: 'Service' });
    expect(await siteSettles()).toBe(builds);

    await bodyOf(admin.patch(pathOf('items', id), { status: 'published' }));
    expect(await siteSettles()).toBe(builds + 1);
    await bodyOf(panelOf(admin).save(id, 'tr', { content: secret }));
    await bodyOf(panelOf(admin).publish(id, 'tr', { content: '<p>Panelden</p>' }));
    expect(await siteSettles()).toBe(builds + 2);
    await bodyOf(panelOf(admin).save(id, 'tr', { content: secret }));
    expect(await siteSettles()).toBe(builds + 2);

    expect((await visitor.get(`/services/${slug}`)).body).toContain('Panelden');
    expect((await visitor.get(`/services/${secret}`)).status).toBe(404);
    for (const path of ['/services', `/services/${slug}`, '/references', '/sitemap.xml']) {
      expect(await bodyOf(visitor.get(path))).not.toContain(secret);
    }
  }, 180_000);

  test('is built whole from more entries than one GraphQL page holds', async () => {
    const names = Array.from({ length: 105 }, () => unique('Deney'));
    await Promise.all(names.map((name) => addRecord(admin, 'library', { name })));
    const listed = (await publicList(product.url, 'library')).map(({ name }) => name);
    expect(listed).toEqual(expect.arrayContaining(names));
    await siteSettles();
    const page = await bodyOf(visitor.get('/documents'));
    expect(names.filter((name) => !page.includes(name))).toEqual([]);
  }, 180_000);
});
