import { CHANGES_QUERY, recordsQuery } from '@mihenk/shared/content/graphql-queries';
import { expect, test } from 'vitest';
import { bodyOf, multipart, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addImage, addRecord, askGraphql, panelOf, pathOf, samplePng } from './support/content';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);

const ask = async (query, variables) =>
  (await bodyOf(askGraphql(product.url, query, variables))).data;
const titlesOf = async (query) =>
  (await bodyOf(admin.get(`${pathOf('items')}?${query}`))).items.map(({ title }) => title);

test('the editor’s list is in order across its pages, and follows edits from the panel too', async () => {
  const word = unique('sıra');
  const records = {};
  for (const [name, order] of [
    ['Zonguldak', 1],
    ['Çorum', 10],
    ['İzmir', 9],
    ['Iğdır', 9],
    ['Ceyhan', 10],
  ]) {
    const content = `<p>${word}</p>`;
    records[name] = await addRecord(admin, 'items', { type: 'news', title: name, order, content });
  }
  const pages = await Promise.all(
    [1, 2, 3, 4].map((page) => titlesOf(`q=${word}&pageSize=2&page=${page}`)),
  );
  expect(pages).toEqual([['Zonguldak', 'Iğdır'], ['İzmir', 'Ceyhan'], ['Çorum'], []]);

  await bodyOf(panelOf(admin).publish(records.Çorum.id, 'tr', { title: 'Adana', order: 1 }));
  await bodyOf(
    admin.patch(pathOf('items', records.İzmir.id), { titleEn: 'Izmir', contentEn: 'x' }),
  );
  await bodyOf(admin.delete(pathOf('items', records.Iğdır.id)));
  expect(await titlesOf(`q=${word}`)).toEqual(['Adana', 'Zonguldak', 'İzmir', 'Ceyhan']);
  expect(await titlesOf(`q=${word}&status=published&type=news`)).toEqual(['Adana']);
  expect(await titlesOf(`q=${word}&untranslated=false`)).toEqual(['İzmir']);
  expect(await titlesOf(`q=${word}&type=page`)).toEqual([]);
});

test('a file is in use while a text shows only its small copy', async () => {
  const file = { name: 'a.png', type: 'image/png', bytes: await samplePng(600, 400) };
  const { id, url, thumbnailUrl } = await bodyOf(admin.post('/api/media', multipart({ file })));
  expect(thumbnailUrl).not.toBe(url);
  const record = await addRecord(admin, 'items', {
    content: `<img src="${thumbnailUrl}"><p>x</p>`,
  });
  expect((await admin.delete(`/api/media/${id}`)).body.error.code).toBe('media_in_use');
  await bodyOf(admin.patch(pathOf('items', record.id), { image: url }));
  const { uses } = await bodyOf(admin.get(`/api/media/${id}`));
  expect(uses.map(({ fields }) => fields.sort())).toEqual([['content', 'image']]);
});

test('a text with an overlong upload address is saved like any other', async () => {
  const word = Array.from({ length: 900 }, () => unique('a')).join('');
  const { id } = await addRecord(admin, 'items', { content: `<p>/uploads/${word}</p>` });
  await bodyOf(admin.delete(pathOf('items', id)));
});

test('GraphQL tells what has changed for visitors since a revision, and nothing of a draft', async () => {
  const image = await addImage(admin);
  let after = (await ask(CHANGES_QUERY)).changes.revision;
  const [shown, draft] = [
    await addRecord(admin, 'items', { status: 'published', image: image.url }),
    await addRecord(admin, 'items', { image: image.url }),
  ];
  const ids = [shown.id, draft.id];
  async function changed() {
    const { changes } = await ask(CHANGES_QUERY, { after });
    after = changes.revision;
    return changes.records.filter(({ id }) => ids.includes(id));
  }
  const live = async () => (await ask(recordsQuery('items'), { ids })).byId.items;

  expect(await changed()).toEqual([{ list: 'items', id: shown.id }]);
  await bodyOf(panelOf(admin).save(shown.id, 'tr', { title: unique('Taslak') }));
  expect(await changed()).toEqual([]);

  await bodyOf(admin.patch(`/api/media/${image.id}`, { alt: 'Vinç' }));
  expect(await changed()).toEqual([{ list: 'items', id: shown.id }]);
  expect(await live()).toMatchObject([{ title: shown.title, image: { alt: 'Vinç' } }]);

  await bodyOf(admin.delete(pathOf('items', shown.id)));
  expect([await changed(), await live()]).toEqual([[{ list: 'items', id: shown.id }], []]);
});

test('GraphQL gives no record for no ids, and refuses more than a page of them', async () => {
  expect(await ask(recordsQuery('items'), { ids: [] })).toEqual({ byId: { items: [] } });
  const { body } = await askGraphql(product.url, recordsQuery('items'), {
    ids: Array(101).fill('a'),
  });
  expect(body.errors[0].message).toBe('ids holds at most 100');
  const thrice = ['a', 'b', 'c'].map((alias) => `${alias}: changes { revision }`);
  expect((await askGraphql(product.url, `{ ${thrice} }`)).status).toBe(400);
});
