import { describe, expect, test } from 'vitest';
import { LISTS } from '@mihenk/shared/content/lists';
import { bodyOf, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import {
  addImage,
  addRecord,
  auditOf,
  historyOf,
  LEAST,
  panelOf,
  pathOf,
  publicRecord,
  restore,
} from './support/content';
import { addStaff, statusesOf } from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const { client: editor } = await addStaff(admin, 'editor');
const panel = panelOf(editor);

const read = (id, key = 'items') => bodyOf(editor.get(pathOf(key, id)));
const edit = (id, fields, key = 'items') => bodyOf(editor.patch(pathOf(key, id), fields));
const remove = (id, key = 'items') => bodyOf(editor.delete(pathOf(key, id)));
const newest = async (id) => (await historyOf(editor, id))[0];
const oldest = async (id) => (await historyOf(editor, id)).at(-1);
const asBefore = (record) => ({
  ...record,
  createdAt: expect.any(String),
  updatedAt: expect.any(String),
});

test.each(Object.keys(LEAST))(
  'a record of %s goes back, and comes back once deleted',
  async (key) => {
    const { name: list, titleField } = LISTS[key];
    const record = await addRecord(editor, key);
    const { id } = record;
    const title = unique('Çığır');
    await edit(id, { [titleField]: title, [`${titleField}En`]: 'English' }, key);
    expect(await bodyOf(restore(editor, await oldest(id)))).toEqual({
      list,
      recordId: id,
      notes: [],
    });
    expect(await read(id, key)).toEqual(asBefore(record));

    const edited = await edit(id, { [titleField]: title, [`${titleField}En`]: 'English' }, key);
    await remove(id, key);
    const deleted = async () =>
      (await bodyOf(editor.get(`/api/deleted-content?list=${list}&q=cigir${title.slice(5)}`)))
        .items;
    const [entry] = await deleted();
    expect(entry).toMatchObject({ recordId: id, title, authorName: 'Sample editor' });
    await bodyOf(restore(editor, entry));
    expect(await read(id, key)).toEqual(asBefore(edited));
    expect(await deleted()).toEqual([]);
  },
);

test('each save is one entry, with who, where and what, whichever editor made it', async () => {
  const { id, title } = await addRecord(admin, 'items', { titleEn: 'One', status: 'published' });
  await edit(id, { title: 'İki', titleEn: 'Two' });
  await edit(id, { title: 'İki' });
  await bodyOf(panel.publish(id, 'en', { title: 'Three' }));
  await bodyOf(panel.save(id, 'tr', { order: 4 }));
  await bodyOf(panel.publish(id, 'tr'));
  await bodyOf(panel.unpublish(id, 'tr'));

  const entries = (await historyOf(editor, id)).reverse();
  expect(entries.map(({ action, source, fields }) => [action, source, ...fields])).toEqual([
    ['created', 'admin'],
    ['updated', 'admin', 'title', 'titleEn'],
    ['updated', 'panel', 'titleEn'],
    ['updated', 'panel', 'order'],
    ['published', 'panel'],
    ['unpublished', 'panel', 'status'],
  ]);
  expect(entries.slice(1).map(({ authorName }) => authorName)).toEqual(
    Array(5).fill('Sample editor'),
  );
  expect(await bodyOf(editor.get(`/api/history/${entries[1].id}`))).toMatchObject({
    previousValues: { title, titleEn: 'One' },
    values: { title: 'İki', titleEn: 'Two' },
  });
});

describe('a restore', () => {
  test('leaves a published item published, is audited, and can itself be undone', async () => {
    const { id, title } = await addRecord(editor, 'items');
    const { updatedAt } = await edit(id, { title: 'Yeni', status: 'published' });
    const [later, first] = await historyOf(editor, id);
    await bodyOf(restore(editor, first, { updatedAt }));
    expect((await publicRecord(product.url, 'items', id)).title).toBe(title);
    expect(await newest(id)).toMatchObject({ action: 'restored', fields: ['title'] });
    expect(await auditOf(admin, id)).toContain('restored');

    expect((await restore(editor, later, { updatedAt })).status).toBe(409);
    await bodyOf(restore(editor, later));
    expect((await read(id)).title).toBe('Yeni');
  });

  test('brings a deleted item back to the site with its redirects, and only once', async () => {
    const { id, slug } = await addRecord(editor, 'items', { status: 'published' });
    await edit(id, { slug: unique('yeni') });
    await bodyOf(panel.remove(id, 'tr'));
    const entry = await newest(id);
    await Promise.all([restore(editor, entry), restore(editor, entry)]);
    expect((await publicRecord(product.url, 'items', id)).formerSlugs).toEqual([slug]);
    expect(
      (await historyOf(editor, id)).filter(({ action }) => action === 'restored'),
    ).toHaveLength(1);
  });

  test('does not publish the draft that a deleted item held', async () => {
    const { id } = await addRecord(editor, 'items', { status: 'published' });
    await bodyOf(panel.save(id, 'tr', { title: 'Gizli' }));
    await remove(id);
    await bodyOf(restore(editor, await newest(id)));
    expect(await read(id)).toMatchObject({ title: 'Gizli', status: 'draft' });
  });

  test('gives way to the item that has taken its slug since, and says so', async () => {
    const { id, slug, title } = await addRecord(editor, 'items');
    const moved = await edit(id, { title: 'Başka', slug: unique('baska') });
    await addRecord(editor, 'items', { slug });
    const { notes } = await bodyOf(restore(editor, await oldest(id)));
    expect(notes).toEqual([expect.stringContaining(`${slug} adresi`)]);
    expect(await read(id)).toMatchObject({ title, slug: moved.slug });

    await remove(id);
    await bodyOf(restore(editor, await oldest(id)));
    expect((await read(id)).slug).toBe(`${slug}-2`);
  });

  test('leaves out the files that were deleted since, and says so', async () => {
    const [gone, kept] = [await addImage(editor), await addImage(editor)];
    const outside = `<img src="https://example.com${gone.url}">`;
    const rest = `<img src="${kept.url}"></p>`;
    const { id } = await addRecord(editor, 'items', {
      image: gone.url,
      content: `<p><a href="${gone.url}">Şema</a><img src="${gone.url}">${outside}${rest}`,
    });
    await edit(id, { image: kept.url, content: '<p>Yeni</p>' });
    await bodyOf(editor.delete(`/api/media/${gone.id}`));

    expect((await bodyOf(restore(editor, await oldest(id)))).notes).toHaveLength(2);
    expect(await read(id)).toMatchObject({ image: kept.url, content: `<p>Şema${outside}${rest}` });
  });

  test('brings a reference back hidden when its logo is gone', async () => {
    const logo = await addImage(editor);
    const { id, name } = await addRecord(editor, 'references', { logo: logo.url });
    await remove(id, 'references');
    await bodyOf(editor.delete(`/api/media/${logo.id}`));
    expect((await bodyOf(restore(editor, await newest(id)))).notes).toHaveLength(2);
    expect(await read(id, 'references')).toMatchObject({ name, logo: '', status: 'inactive' });

    await edit(id, { status: 'active' }, 'references');
    expect(await publicRecord(product.url, 'references', id)).toBeUndefined();
  });

  test('is refused whole when the record cannot exist today', async () => {
    const { id, name } = await addRecord(editor, 'labCategories');
    await remove(id, 'labCategories');
    await addRecord(editor, 'labCategories', { name });
    expect((await restore(editor, await newest(id))).body.error.code).toBe('name_taken');
    expect((await auditOf(admin, id)).at(-1)).toBe('deleted');
  });
});

describe('a save in the panel', () => {
  const stampOf = async (id, locale) => (await bodyOf(panel.read(id, locale))).meta.updatedAt;

  test.each([
    ['save', 'tr', 'title'],
    ['publish', 'tr', 'title'],
    ['save', 'en', 'titleEn'],
  ])('(%s, %s) over a newer one is refused, and is told of it', async (action, locale, field) => {
    const { id } = await addRecord(editor, 'items');
    const updatedAt = await stampOf(id, locale);
    const theirs = await edit(id, { [field]: 'Onun', order: 3 });
    const { status, body } = await panel[action](id, locale, { title: 'Benim', updatedAt });
    expect(status).toBe(409);
    const { conflict } = body.error.details;
    expect(conflict).toMatchObject({ values: { title: 'Onun', order: 3 } });
    expect(await read(id)).toEqual(theirs);

    const again = { title: 'Benim', updatedAt: conflict.updatedAt };
    const { meta } = await bodyOf(panel[action](id, locale, again));
    expect(await read(id)).toMatchObject({ [field]: 'Benim', updatedAt: meta.updatedAt });
  });

  test('and one by the API, based on the same state, cannot both win', async () => {
    const { id, updatedAt } = await addRecord(editor, 'regions');
    const answers = await Promise.all(
      ['Bir', 'İki', 'Üç'].flatMap((name) => [
        panelOf(editor, 'region').save(id, 'tr', { name, updatedAt }),
        editor.patch(pathOf('regions', id), { name, updatedAt }),
      ]),
    );
    expect(statusesOf(answers)).toEqual([200, 409, 409, 409, 409, 409]);
  });
});
