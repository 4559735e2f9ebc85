import { describe, expect, test } from 'vitest';
import { LIST_KEYS, LISTS } from '@mihenk/shared/content/lists';
import { bodyOf, createClient, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addRecord, LEAST, pathOf, publicRecord } from './support/content';
import { addCustomer, addStaff, IN_ENGLISH, statusesOf } from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const { client: editor } = await addStaff(admin, 'editor');
const { client: manager } = await addStaff(admin, 'manager');
const { client: customer } = await addCustomer(admin);

async function found(key, query) {
  const { items } = await bodyOf(editor.get(`${pathOf(key)}?${new URLSearchParams(query)}`));
  return items.map((record) => record[LISTS[key].titleField]);
}

describe.each(LIST_KEYS)('%s', (key) => {
  const { titleField, visibility } = LISTS[key];
  const english = `${titleField}En`;

  test('is created, translated, hidden and deleted by an editor', async () => {
    const created = await editor.post(pathOf(key), {
      ...LEAST[key](),
      [visibility.field]: visibility.shown,
    });
    expect(created.status).toBe(201);
    const { id, [titleField]: title } = created.body;
    expect(created.body).toMatchObject({ [english]: null, untranslated: true });
    expect((await editor.get(pathOf(key, id))).body).toEqual(created.body);

    await bodyOf(editor.patch(pathOf(key, id), { [english]: 'In English' }));
    expect(await publicRecord(product.url, key, id)).toMatchObject({
      [titleField]: title,
      [english]: 'In English',
    });

    const hidden = { [visibility.field]: visibility.hidden };
    expect(await bodyOf(editor.patch(pathOf(key, id), hidden))).toMatchObject(hidden);
    expect(await publicRecord(product.url, key, id)).toBeUndefined();
    expect(await found(key, { q: title, ...hidden })).toEqual([title]);
    expect(await found(key, { q: title, [visibility.field]: visibility.shown })).toEqual([]);

    expect((await editor.delete(pathOf(key, id))).status).toBe(204);
    const gone = [
      editor.get(pathOf(key, id)),
      editor.patch(pathOf(key, id), {}),
      editor.delete(pathOf(key, id)),
    ];
    expect(statusesOf(await Promise.all(gone))).toEqual([404, 404, 404]);
  });

  test('names each missing field', async () => {
    const { status, body } = await editor.post(pathOf(key), { [titleField]: '  ' });
    expect(status).toBe(400);
    expect(Object.keys(body.error.fields).sort()).toEqual(Object.keys(LEAST[key]()).sort());
  });

  test('is closed to visitors, customers and managers', async () => {
    const { id } = await addRecord(editor, key);
    for (const [client, status] of [
      [createClient(product.url), 401],
      [customer, 403],
      [manager, 403],
    ]) {
      const answers = await Promise.all([
        client.get(pathOf(key)),
        client.get(pathOf(key, id)),
        client.post(pathOf(key), LEAST[key]()),
        client.patch(pathOf(key, id), {}),
        client.delete(pathOf(key, id)),
      ]);
      expect(new Set(statusesOf(answers))).toEqual(new Set([status]));
    }
  });
});

test.each([
  ['items', { status: 'draft', order: 1, image: null, features: [], formerSlugs: [] }],
  ['regions', { status: 'active', order: 1, cities: [], citiesEn: [] }],
  ['labTests', { status: 'active', category: 'Mekanik Testler', categoryEn: 'Mechanical Tests' }],
  [
    'specialDays',
    {
      type: 'celebration',
      backgroundColor: '#1e40af',
      textColor: '#ffffff',
      isActive: true,
      showDuration: 10,
    },
  ],
  ['library', { type: 'pdf', size: null, uploadDate: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) }],
])('%s starts with its defaults', async (key, defaults) => {
  expect(await addRecord(editor, key)).toMatchObject(defaults);
});

test('a new menu item goes to the end', async () => {
  const first = await addRecord(editor, 'menuItems');
  expect(first.order).toBeGreaterThan(6);
  expect((await addRecord(editor, 'menuItems', { order: 2 })).order).toBe(2);
});

test('takes values as forms send them', async () => {
  const region = await addRecord(editor, 'regions', {
    cities: ' İzmir, ,Manisa ,',
    order: 'abc',
    contactPhone: '0532 123 45 67',
    contactEmail: ' INFO@Example.COM ',
    image: '',
  });
  expect(region).toMatchObject({
    cities: ['İzmir', 'Manisa'],
    order: 1,
    contactPhone: '+905321234567',
    contactEmail: 'info@example.com',
    image: null,
  });
  const day = await addRecord(editor, 'specialDays', { showDuration: '15', textColor: '#FA0' });
  expect(day).toMatchObject({ showDuration: 15, textColor: '#ffaa00' });
});

test.each([
  ['specialDays', 'date', '02-30', 'invalid_month_day'],
  ['specialDays', 'date', '13-01', 'invalid_month_day'],
  ['specialDays', 'showDuration', 4, 'too_small'],
  ['specialDays', 'showDuration', 61, 'too_big'],
  ['specialDays', 'backgroundColor', 'red;display:none', 'invalid_color'],
  ['menuItems', 'href', 'javascript:alert(1)', 'invalid_link'],
  ['menuItems', 'href', '//example.com', 'invalid_link'],
  ['menuItems', 'order', 0, 'too_small'],
  ['references', 'website', 'example.com', 'invalid_url'],
  ['references', 'logo', 'data:image/png;base64,AAAA', 'invalid_media'],
  ['references', 'logo', '/uploads/missing.png', 'invalid_media'],
  ['library', 'urlEn', '/uploads/missing.pdf', 'invalid_media'],
  ['items', 'type', 'blog', 'invalid_choice'],
  ['items', 'titleEn', 'x'.repeat(201), 'too_long'],
  ['items', 'content', '<p><script>alert(1)</script></p>', 'required'],
])('%s refuses a bad %s (%#)', async (key, field, value, code) => {
  const { status, body } = await editor.post(pathOf(key), { ...LEAST[key](), [field]: value });
  expect([status, body.error.code, Object.keys(body.error.fields)]).toEqual([400, code, [field]]);
});

test('keeps the longest values that it allows', async () => {
  const fields = { website: `https://example.com/${'a'.repeat(1980)}`, name: 'ğ'.repeat(200) };
  expect(await addRecord(editor, 'references', { ...fields, status: 'inactive' })).toMatchObject(
    fields,
  );
});

test('words a refusal in the reader’s language', async () => {
  const day = { ...LEAST.specialDays(), date: '1-1' };
  expect((await editor.post(pathOf('specialDays'), day)).body.error.message).toContain('AA-GG');
  expect((await editor.post(pathOf('specialDays'), day, IN_ENGLISH)).body.error.message).toContain(
    'MM-DD',
  );
});

test('searches whatever the case and accents, in both languages, but not in markup', async () => {
  const mark = unique('ara');
  const title = `Çelik Halat ${mark}`;
  await addRecord(editor, 'items', {
    title,
    titleEn: 'Wire rope',
    content: '<p><strong>Isı</strong> ve kâğıt</p>',
  });
  for (const word of [
    'celik',
    'ÇELİK',
    'CELIK',
    'çelik'.normalize('NFD'),
    'isi',
    'kagit',
    'WIRE',
  ]) {
    expect(await found('items', { q: `${mark} ${word}` }), word).toEqual([title]);
  }
  for (const word of ['%', 'c_lik', 'strong']) {
    expect(await found('items', { q: `${mark} ${word}` }), word).toEqual([]);
  }
});

test('sorts by order, then in Turkish alphabetical order, across pages', async () => {
  const mark = unique('sira');
  for (const name of ['Zonguldak', 'Çorum', 'İzmir', 'Iğdır', 'Ceyhan', 'Adana']) {
    const order = name === 'Adana' ? 10 : 2;
    await addRecord(editor, 'regions', { name, order, cities: [mark], status: 'inactive' });
  }
  const pages = [1, 2].map((page) => found('regions', { q: mark, page, pageSize: 3 }));
  expect(await Promise.all(pages)).toEqual([
    ['Ceyhan', 'Çorum', 'Iğdır'],
    ['İzmir', 'Zonguldak', 'Adana'],
  ]);
  expect((await editor.get(`${pathOf('regions')}?pageSize=101`)).status).toBe(400);
});

test('lists what is untranslated', async () => {
  const mark = unique('ceviri');
  await addRecord(editor, 'items', { title: `Yarım ${mark}`, titleEn: 'Half' });
  await addRecord(editor, 'items', { title: `Tam ${mark}`, titleEn: 'Whole', contentEn: 'Text' });
  expect(await found('items', { q: mark, untranslated: true })).toEqual([`Yarım ${mark}`]);
});

test('of several edits based on one version, one wins and the others get 409', async () => {
  const { id, updatedAt } = await addRecord(editor, 'items');
  const edits = ['A', 'B', 'C', 'D'].map((titleEn) =>
    editor.patch(pathOf('items', id), { titleEn, updatedAt }),
  );
  const answers = await Promise.all(edits);
  expect(statusesOf(answers)).toEqual([200, 409, 409, 409]);
  expect((await editor.get(pathOf('items', id))).body).toEqual(
    answers.find(({ status }) => status === 200).body,
  );
});

test('publishing and unpublishing move a record on', async () => {
  let { id, updatedAt } = await addRecord(editor, 'items');
  for (const status of ['published', 'draft']) {
    const saved = await bodyOf(editor.patch(pathOf('items', id), { status, updatedAt }));
    expect((await editor.patch(pathOf('items', id), { order: 2, updatedAt })).status).toBe(409);
    ({ id, updatedAt } = saved);
  }
});

test('the audit log tells each change once, with who made it', async () => {
  const { id } = await addRecord(editor, 'items', { titleEn: 'Service', status: 'published' });
  await editor.patch(pathOf('items', id), { order: 1 });
  await editor.patch(pathOf('items', id), { order: 3, titleEn: 'Renamed', status: 'draft' });
  await editor.delete(pathOf('items', id));

  const events = (await bodyOf(admin.get(`/api/audit-events?recordId=${id}`))).items.reverse();
  expect(events.map(({ action }) => action.split('.')[1])).toEqual([
    'created',
    'published',
    'updated',
    'unpublished',
    'deleted',
  ]);
  expect(events[2]).toMatchObject({
    actorName: 'Sample editor',
    details: { fields: ['titleEn', 'order'] },
  });
});
