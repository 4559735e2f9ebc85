import { describe, expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addImage, addMedia, addRecord, LEAST, pathOf, publicRecord } from './support/content';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);

const addItem = (fields) => addRecord(admin, 'items', fields);
const edit = (key, id, fields) => bodyOf(admin.patch(pathOf(key, id), fields));
const read = (key, id) => bodyOf(admin.get(pathOf(key, id)));

async function refusal(key, fields) {
  const { status, body } = await admin.post(pathOf(key), { ...LEAST[key](), ...fields });
  return [status, body.error?.code];
}

describe('slugs', () => {
  test('are transliterated from the title, and numbered until they are free', async () => {
    const mark = unique('x');
    const title = `Ölçüm ve Işık Şiddeti ${mark}`;
    const created = await Promise.all([1, 2, 3].map(() => addItem({ title })));
    const stem = `olcum-ve-isik-siddeti-${mark}`;
    expect(created.map(({ slug }) => slug).sort()).toEqual([stem, `${stem}-2`, `${stem}-3`]);
  });

  test('stay when the title changes', async () => {
    const { id, slug } = await addItem();
    expect((await edit('items', id, { title: 'Yeni ad' })).slug).toBe(slug);
  });

  test('are unique within a type only, and heroes share one', async () => {
    const { slug } = await addItem();
    expect(await refusal('items', { slug })).toEqual([409, 'slug_taken']);
    const article = await addItem({ type: 'news', slug });
    expect(article.slug).toBe(slug);
    expect((await admin.patch(pathOf('items', article.id), { type: 'service' })).status).toBe(409);
    expect((await addItem({ type: 'hero', slug: 'own' })).slug).toBe('hero-section');
  });

  test('of pages keep off the fixed routes', async () => {
    for (const slug of ['admin', 'Services', 'en', 'api']) {
      expect(await refusal('items', { type: 'page', slug })).toEqual([400, 'slug_reserved']);
    }
    expect((await addItem({ type: 'page', title: 'Portal' })).slug).toMatch(/^portal-\d+$/);
    expect(await refusal('items', { slug: '../' })).toEqual([400, 'invalid_slug']);
  });

  test('are remembered once they were public, until another item takes them', async () => {
    const [draft, first, second] = [unique('draft'), unique('first'), unique('second')];
    const { id } = await addItem({ slug: draft });
    await edit('items', id, { slug: first, status: 'published' });
    await edit('items', id, { status: 'draft' });
    await edit('items', id, { slug: second, status: 'published', formerSlugs: ['forged'] });
    expect((await publicRecord(product.url, 'items', id)).formerSlugs).toEqual([first]);

    await addItem({ slug: first, status: 'published' });
    expect((await publicRecord(product.url, 'items', id)).formerSlugs).toEqual([]);
  });
});

test('rich text is sanitised in both languages', async () => {
  const sent = '<h1 onclick="x()">Başlık</h1><script>x()</script><a href="javascript:x()">bağ</a>';
  const item = await addItem({ content: sent, contentEn: sent });
  expect([item.content, item.contentEn]).toEqual(['<h2>Başlık</h2>bağ', '<h2>Başlık</h2>bağ']);
});

test('a save writes both languages or neither', async () => {
  const bad = { urlEn: '/uploads/missing.pdf' };
  const document = await addRecord(admin, 'library');
  const answer = await admin.patch(pathOf('library', document.id), { name: 'Yeni', ...bad });
  expect(answer.status).toBe(400);
  expect(await read('library', document.id)).toEqual(document);

  const name = unique('Yarım');
  expect(await refusal('library', { name, ...bad })).toEqual([400, 'invalid_media']);
  expect((await bodyOf(admin.get(`${pathOf('library')}?q=${name}`))).total).toBe(0);
});

describe('images and files', () => {
  test('of the media library come with their details', async () => {
    const file = await addImage(admin);
    const item = await addItem({ image: file.url, status: 'published' });
    expect(item.image).toBe(file.url);
    expect((await publicRecord(product.url, 'items', item.id)).image).toMatchObject({
      url: file.url,
      mime: 'image/png',
      width: 40,
      height: 20,
    });
  });

  test('can be swapped for an outside address, and removed', async () => {
    const { id } = await addItem({
      image: (await addImage(admin)).url,
      titleEn: 'Service',
      status: 'published',
    });
    const image = 'https://example.com/a.png';
    expect((await edit('items', id, { image })).image).toBe(image);
    expect((await publicRecord(product.url, 'items', id)).image).toMatchObject({
      url: image,
      mime: null,
    });
    expect((await edit('items', id, { image: null })).image).toBeNull();
  });

  test('must be of the field’s kind and size', async () => {
    const pdf = await addMedia(admin, {
      name: 'belge.pdf',
      bytes: samplePdf(),
      type: 'application/pdf',
    });
    expect(await refusal('references', { logo: pdf.url })).toEqual([400, 'not_an_image']);
    expect((await addRecord(admin, 'library', { url: pdf.url })).size).toBeCloseTo(
      samplePdf().length,
      -2,
    );

    const bytes = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><desc>${'x'.repeat(2.1 * 2 ** 20)}</desc></svg>`;
    const large = await addMedia(admin, { name: 'logo.svg', bytes, type: 'image/svg+xml' });
    const { status, body } = await admin.patch('/api/settings', { logo: large.url });
    expect([status, body.error.fields]).toEqual([
      413,
      { logo: "Logo dosyası 2MB'dan küçük olmalıdır." },
    ]);
  });
});

describe('laboratory categories', () => {
  test('give a test their spelling and their English, and pass on a new name', async () => {
    const name = unique('Yorulma');
    const category = await addRecord(admin, 'labCategories', { name, nameEn: 'Fatigue' });
    const { id, ...created } = await addRecord(admin, 'labTests', { category: name.toUpperCase() });
    expect(created).toMatchObject({ category: name, categoryEn: 'Fatigue' });

    const renamed = { name: unique('Sürünme'), nameEn: 'Creep' };
    await edit('labCategories', category.id, renamed);
    expect(await read('labTests', id)).toMatchObject({
      category: renamed.name,
      categoryEn: 'Creep',
    });
    expect(await refusal('labCategories', renamed)).toEqual([409, 'name_taken']);
  });

  test('leave no stale English when a test moves out of them', async () => {
    const { id } = await addRecord(admin, 'labTests');
    expect(await edit('labTests', id, { category: 'Başka' })).toMatchObject({
      category: 'Başka',
      categoryEn: null,
    });
  });
});
