import { expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addImage, addRecord, LEAST, panelOf, pathOf, publicRecord } from './support/content';
import { addStaff } from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const { client: editor } = await addStaff(admin, 'editor');
const panel = panelOf(editor);

const read = (id) => bodyOf(editor.get(pathOf('items', id)));
const live = (id) => publicRecord(product.url, 'items', id);

function addPublished(fields) {
  return addRecord(editor, 'items', {
    titleEn: 'Service',
    contentEn: '<p>English</p>',
    status: 'published',
    ...fields,
  });
}

test('Turkish is the default language, and English the other', async () => {
  const locales = await bodyOf(editor.get('/cms/i18n/locales'));
  expect(Object.fromEntries(locales.map(({ code, isDefault }) => [code, isDefault]))).toEqual({
    tr: true,
    en: false,
  });
});

test('editing English leaves Turkish intact, and nothing shows before it is published', async () => {
  const item = await addPublished({ features: ['Bir', 'İki'] });
  const before = await live(item.id);
  await bodyOf(panel.save(item.id, 'en', { title: 'Edited', features: 'One\n\n Two ', order: 7 }));

  expect(await live(item.id)).toEqual(before);
  expect(await read(item.id)).toMatchObject({
    title: item.title,
    content: item.content,
    features: ['Bir', 'İki'],
    titleEn: 'Edited',
    featuresEn: ['One', 'Two'],
    order: 7,
    status: 'published',
    hasUnpublishedChanges: true,
  });
  const stale = await editor.patch(pathOf('items', item.id), {
    order: 2,
    updatedAt: item.updatedAt,
  });
  expect(stale.status).toBe(409);
});

test.each(['tr', 'en'])(
  'publishing, unpublishing and deleting in %s act on both languages',
  async (locale) => {
    const { id } = await addPublished();
    await bodyOf(panel.save(id, 'tr', { title: 'Yeni' }));
    await bodyOf(panel.save(id, 'en', { title: 'New' }));

    expect((await bodyOf(panel.publish(id, locale))).data.locale).toBe(locale);
    expect(await live(id)).toMatchObject({ title: 'Yeni', titleEn: 'New' });
    for (const each of ['tr', 'en'])
      expect((await bodyOf(panel.read(id, each))).data.status).toBe('published');

    await bodyOf(panel.unpublish(id, locale));
    expect(await live(id)).toBeUndefined();
    for (const each of ['tr', 'en'])
      expect((await bodyOf(panel.read(id, each))).data.status).toBe('draft');

    await bodyOf(panel.remove(id, locale));
    for (const each of ['tr', 'en']) expect((await panel.read(id, each)).status).toBe(404);
  },
);

test('a shared field that is changed and changed back is the same in both languages', async () => {
  const { id } = await addPublished({ order: 4 });
  for (const [locale, order] of [
    ['tr', 5],
    ['tr', 4],
    ['en', 6],
    ['en', 4],
  ]) {
    await bodyOf(panel.save(id, locale, { order }));
    for (const each of ['tr', 'en'])
      expect((await bodyOf(panel.read(id, each))).data.order).toBe(order);
  }
});

test('a first English version neither blanks nor reverts what it shares with the Turkish', async () => {
  const item = await addRecord(editor, 'items', {
    image: (await addImage(editor)).url,
    order: 3,
    status: 'published',
  });
  await bodyOf(panel.save(item.id, 'tr', { image: null }));
  await bodyOf(panel.save(item.id, 'en', { title: 'Service', slug: '', order: null }));
  expect(await read(item.id)).toMatchObject({
    titleEn: 'Service',
    slug: item.slug,
    order: 3,
    image: null,
  });
});

test('discarding goes back to what is published, in both languages', async () => {
  const item = await addPublished();
  await bodyOf(panel.save(item.id, 'tr', { title: 'Taslak' }));
  await bodyOf(panel.save(item.id, 'en', { title: 'Draft' }));
  await bodyOf(panel.discard(item.id, 'en'));
  expect(await read(item.id)).toEqual({ ...item, updatedAt: expect.any(String) });
});

test('a copy is a draft with both languages and a slug of its own', async () => {
  const item = await addPublished();
  const { data } = await bodyOf(panel.clone(item.id, 'tr'));
  expect(await read(data.documentId)).toMatchObject({
    title: item.title,
    titleEn: 'Service',
    slug: `${item.slug}-2`,
    formerSlugs: [],
    status: 'draft',
  });
});

test('bulk actions act on both languages too', async () => {
  const ids = [(await addPublished()).id, (await addPublished()).id];
  await bodyOf(panel.bulk('bulkUnpublish', ids));
  for (const id of ids) expect(await live(id)).toBeUndefined();
  await bodyOf(panel.bulk('bulkPublish', ids));
  for (const id of ids) expect((await live(id)).titleEn).toBe('Service');
  await bodyOf(panel.bulk('bulkDelete', ids));
  for (const id of ids) expect((await panel.read(id, 'en')).status).toBe(404);
});

test('what the panel writes is sanitised, given a slug and audited', async () => {
  const mark = unique('x');
  const content = '<p onclick="x()">Metin<script>x()</script></p>';
  const { data } = await bodyOf(
    panel.create('tr', { type: 'service', title: `İç Çap / Ağırlık ${mark}`, content }),
  );
  expect(data).toMatchObject({ content: '<p>Metin</p>', slug: `ic-cap-agirlik-${mark}` });
  const { items } = await bodyOf(admin.get(`/api/audit-events?recordId=${data.documentId}`));
  expect(items).toMatchObject([{ action: 'content.created', actorName: 'Sample editor' }]);
});

test('the panel is told of every bad field, in the form that it shows', async () => {
  const day = { ...LEAST.specialDays(), description: '', date: '02-30', textColor: 'red' };
  const { status, body } = await panelOf(editor, 'special-day').create('tr', day);
  expect([status, body.error.name]).toEqual([400, 'ValidationError']);
  expect(body.error.details.errors).toMatchObject([
    { path: ['description'] },
    { path: ['date'], message: 'Tarihi AA-GG biçiminde girin (örnek: 01-01)' },
    { path: ['textColor'] },
  ]);
});

test('a record cannot start in English, or hold a file and an outside address at once', async () => {
  expect((await panel.create('en', LEAST.items())).body.error.message).toContain('önce Türkçe');
  const both = {
    ...LEAST.items(),
    image: await addImage(editor),
    imageLink: 'https://example.com/a.png',
  };
  expect((await panel.create('tr', both)).body.error.details.errors).toMatchObject([
    { path: ['image'] },
  ]);
});

test('editors reach the header and footer, admins the site settings, nobody the toggles', async () => {
  const statuses = (client) =>
    Promise.all(
      ['identity', 'site-setting', 'feature-toggle'].map(
        async (model) =>
          (await client.get(`/cms/content-manager/single-types/api::content.${model}`)).status,
      ),
    );
  expect(await statuses(editor)).toEqual([200, 403, 403]);
  expect(await statuses(admin)).toEqual([200, 200, 403]);
});
