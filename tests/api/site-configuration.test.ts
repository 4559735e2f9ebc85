import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { bodyOf, createClient, multipart, signIn } from '../harness/client';
import { startProductWithMail } from '../harness/product-with-mail';
import { unique } from '../harness/samples';
import { addImage, addRecord, historyOf, pathOf, restore } from './support/content';
import { addCustomer, addPendingCustomer, addReleased, addStaff } from './support/people';

const product = await startProductWithMail();
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);
const { client: editor } = await addStaff(admin, 'editor');
const visitor = createClient(product.url);

const read = () => bodyOf(admin.get('/api/settings'));
const save = (staff, fields) => bodyOf(staff.patch('/api/settings', fields));
const first = await read();
const firstEntry = (await historyOf(admin, 'settings')).at(-1);
const resetAfterwards = () => onTestFinished(() => bodyOf(restore(admin, firstEntry)));

describe('the history of the settings', () => {
  test('has one entry for a save across its records, and leads back to the first start', async () => {
    const before = await historyOf(admin, 'settings');
    await save(admin, {
      taglineEn: 'x',
      seo: { keywords: 'y' },
      features: { emailNotifications: false },
    });
    const [entry, ...rest] = await historyOf(admin, 'settings');
    expect(rest).toEqual(before);
    expect(entry.fields).toEqual(['taglineEn', 'seo.keywords', 'features.emailNotifications']);

    expect(firstEntry).toMatchObject({ source: 'system', authorName: null });
    expect((await bodyOf(restore(admin, firstEntry))).notes).toEqual([]);
    expect(await read()).toEqual({ ...first, updatedAt: expect.any(String) });
  });

  test('lets an editor restore the header and footer, and nothing else', async () => {
    resetAfterwards();
    const changed = await save(admin, {
      tagline: 'Yeni',
      directions: 'Yeni',
      features: { emailNotifications: false },
    });
    expect((await restore(editor, firstEntry, { fields: ['features'] })).status).toBe(403);
    expect((await bodyOf(restore(editor, firstEntry))).notes).toHaveLength(2);
    expect(await read()).toEqual({
      ...changed,
      tagline: first.tagline,
      updatedAt: expect.any(String),
    });
  });

  test('restores the named fields alone, in both languages', async () => {
    resetAfterwards();
    await save(editor, { tagline: 'a', taglineEn: 'b', logoAlt: 'c' });
    await bodyOf(restore(admin, firstEntry, { fields: ['tagline'] }));
    expect(await read()).toMatchObject({
      tagline: first.tagline,
      taglineEn: first.taglineEn,
      logoAlt: 'c',
    });
  });
});

test('first-run content that was deleted can be had again', async () => {
  const [service] = (await bodyOf(editor.get(`${pathOf('items')}?type=service`))).items;
  await bodyOf(editor.delete(pathOf('items', service.id)));
  await bodyOf(restore(editor, (await historyOf(editor, service.id)).at(-1)));
  expect(await bodyOf(editor.get(pathOf('items', service.id)))).toEqual({
    ...service,
    createdAt: expect.any(String),
    updatedAt: expect.any(String),
  });
});

describe('two people who save the settings from the same state', () => {
  test('keep each other’s changes to other fields, even when whole forms are sent', async () => {
    const { updatedAt, tagline, socialMedia } = await read();
    const [theirs, twitter] = [unique('Slogan'), `https://example.com/${unique('a')}`];
    await save(admin, { tagline: theirs, socialMedia: { twitter } });
    const youtube = `https://example.com/${unique('b')}`;
    const form = { tagline, socialMedia: { ...socialMedia, youtube }, updatedAt };
    expect((await editor.patch('/api/settings', form)).status).toBe(409);
    expect(await save(editor, { ...form, merge: true })).toMatchObject({
      tagline: theirs,
      socialMedia: { twitter, youtube },
    });
  });

  test('get a conflict at the field that both changed, also from the panel', async () => {
    const { updatedAt } = await read();
    const identity = '/cms/content-manager/single-types/api::content.identity?locale=en';
    const { meta } = await bodyOf(admin.get(identity));
    const theirs = { tagline: unique('Theirs'), updatedAt: meta.updatedAt };
    await bodyOf(admin.put(identity, theirs));
    expect((await editor.put(identity, { ...theirs, tagline: 'Mine' })).status).toBe(409);

    const before = await read();
    const mine = { taglineEn: 'Mine', logoAlt: unique('Alt'), updatedAt, merge: true };
    const { status, body } = await editor.patch('/api/settings', mine);
    expect([status, Object.keys(body.error.fields)]).toEqual([409, ['taglineEn']]);
    expect(await read()).toEqual(before);
  });
});

test('an SVG logo shows on the site, and is in use as long as it does', async () => {
  resetAfterwards();
  const bytes = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="80"/>';
  const form = multipart({ file: { name: 'Örnek Logo.svg', bytes } });
  const { id, url } = await bodyOf(editor.post('/api/media?purpose=logo', form));
  await save(editor, { logo: url });
  await expect.poll(async () => (await visitor.get('/')).body).toContain(`src="${url}"`);
  expect((await editor.delete(`/api/media/${id}`)).body.error.message).toContain(
    'Üst ve alt bilgi',
  );
});

test('a file’s alt text reaches the pages that show it', async () => {
  const image = await addImage(editor);
  const { slug } = await addRecord(editor, 'items', { image: image.url, status: 'published' });
  await bodyOf(editor.patch(`/api/media/${image.id}`, { alt: 'Kaynak dikişi' }));
  await expect
    .poll(async () => (await visitor.get(`/services/${slug}`)).body)
    .toContain('alt="Kaynak dikişi"');
});

test('menu items move one place at a time, past equal numbers and under parallel clicks', async () => {
  const menu = async () => (await bodyOf(editor.get(pathOf('menuItems')))).items;
  const move = (id, direction) =>
    bodyOf(editor.post(`${pathOf('menuItems', id)}/move`, { direction }));
  const { id } = await addRecord(editor, 'menuItems', { name: 'Zz', order: 1 });
  const others = (await menu()).map((each) => each.id).filter((other) => other !== id);
  const expectAt = async (place) => {
    expect((await menu()).map((each) => [each.id, each.order])).toEqual(
      others.toSpliced(place, 0, id).map((each, index) => [each, index + 1]),
    );
  };
  await move(id, 'up');
  await move(id, 'up');
  await expectAt(0);
  await Promise.all([move(id, 'down'), move(id, 'down'), move(id, 'down')]);
  await expectAt(3);
});

describe('the toggle for', () => {
  const statusOf = async (address) => (await visitor.get(address)).status;

  test('languages takes English off the site and out of previews', async () => {
    resetAfterwards();
    await save(admin, { features: { multiLanguage: false } });
    await expect.poll(() => statusOf('/en/services')).toBe(404);
    for (const address of ['/', '/sitemap.xml']) {
      expect(await bodyOf(visitor.get(address))).not.toContain('hreflang="en"');
    }
    const { id } = await addRecord(editor, 'items');
    expect((await bodyOf(editor.post('/api/previews', { id }))).urls.en).toBeNull();
  });

  test('maintenance closes the site, while staff go on editing and previewing', async () => {
    resetAfterwards();
    await save(admin, { features: { maintenanceMode: true } });
    await expect.poll(() => statusOf('/services')).toBe(503);
    for (const path of ['/login', '/verify?code=A']) expect(await statusOf(path)).toBe(200);
    const { id, title } = await addRecord(editor, 'items');
    const { urls } = await bodyOf(editor.post('/api/previews', { id }));
    expect(await bodyOf(editor.get(urls.tr))).toContain(title);
    await save(admin, { features: { maintenanceMode: false } });
    await expect.poll(() => statusOf('/services')).toBe(200);
  });

  test('e-mail stops notices of reports and registrations, but no link that opens an account', async () => {
    resetAfterwards();
    const { organizationId } = await addCustomer(admin);
    const mailsCausedBy = async (action) => {
      const count = async () => (await bodyOf(admin.get('/api/outbox'))).total;
      const before = await count();
      await action();
      return (await count()) - before;
    };
    const mails = async () => [
      await mailsCausedBy(() => addReleased(admin, organizationId)),
      await mailsCausedBy(() => addPendingCustomer(product.url)),
    ];
    expect(await mails()).toEqual([1, 2]);
    await save(admin, { features: { emailNotifications: false } });
    expect(await mails()).toEqual([0, 1]);
  });
});
