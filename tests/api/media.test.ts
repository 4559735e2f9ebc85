import { describe, expect, test } from 'vitest';
import { bodyOf, createClient, multipart, signIn } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addRecord, auditOf, panelOf, pathOf, samplePng } from './support/content';
import { addStaff, IN_ENGLISH } from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const { client: editor } = await addStaff(admin, 'editor');
const visitor = createClient(product.url);

const MB = 1024 * 1024;
const png = await samplePng(400, 200);
const svg = (inner = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="80">${inner}</svg>`;
const padded = (bytes, size) => Buffer.concat([bytes], size);

const upload = (file, purpose = '', fields = {}) =>
  editor.post(`/api/media?purpose=${purpose}`, multipart({ ...fields, file }));
const addFile = (name = `${unique('görsel')}.png`, bytes = png, fields = {}) =>
  bodyOf(upload({ name, bytes }, '', fields));
const usesOf = async ({ id }) => (await bodyOf(editor.get(`/api/media/${id}`))).uses;
const statusOf = async (url) => (await visitor.get(url)).status;

describe('uploading', () => {
  test.each([
    ['Ölçüm Raporu İ.PDF', 'olcum_raporu_i'],
    ['Soru: "ne?" <1>.pdf', 'soru_ne_1'],
    ['报告.pdf', 'file'],
  ])('keeps the name %s and the bytes, at a plain address', async (name, stem) => {
    const bytes = samplePdf();
    const file = await addFile(name, bytes);
    expect(file).toMatchObject({ name, type: 'document', mimeType: 'application/pdf' });
    expect(file.url).toMatch(new RegExp(`^/uploads/${stem}_[0-9a-f]{10}\\.pdf$`, 'i'));
    expect((await visitor.get(file.url)).bytes).toEqual(bytes);
  });

  test('gives an image its size and a small copy', async () => {
    const file = await addFile();
    expect(file).toMatchObject({ type: 'image', width: 400, height: 200, alt: null });
    expect(file.thumbnailUrl).not.toBe(file.url);
    expect(await statusOf(file.thumbnailUrl)).toBe(200);
  });

  test.each([
    ['library', 10, 'a.png dosyası çok büyük. Maksimum 10 MB olmalıdır.'],
    ['content', 5, 'a.png dosyası çok büyük. Maksimum 5 MB olmalıdır.'],
    ['hero', 5, 'a.png dosyası çok büyük. Maksimum 5 MB olmalıdır.'],
    ['logo', 2, "Logo dosyası 2MB'dan küçük olmalıdır."],
  ])('for %s takes %i MB and no byte more', async (purpose, limit, message) => {
    const sized = (size) => upload({ name: 'a.png', bytes: padded(png, size) }, purpose);
    expect((await sized(limit * MB)).status).toBe(201);
    const { status, body } = await sized(limit * MB + 1);
    expect([status, body.error.message]).toEqual([413, message]);
  });

  test.each([
    ['library', 'page.html', '<html></html>', 'file_type'],
    ['library', 'page.png', '<html></html>', 'file_content'],
    ['library', 'header-only.png', png.subarray(0, 60), 'file_content'],
    ['library', 'cut.png', png.subarray(0, png.length - 200), 'file_content'],
    ['library', 'empty.pdf', '', 'file_empty'],
    ['hero', 'a.pdf', samplePdf(), 'file_type'],
    ['logo', 'a.pdf', samplePdf(), 'not_an_image'],
    ['logo', 'a.png', samplePdf(), 'not_an_image'],
  ])('for %s refuses %s', async (purpose, name, bytes, code) => {
    const { status, body } = await upload({ name, bytes }, purpose);
    expect([status, body.error.code]).toEqual([400, code]);
  });

  test('an SVG logo is served as an image, in a sandbox where no script runs', async () => {
    const bytes = svg('<script>document.title = "ran"</script>');
    const file = await bodyOf(upload({ name: 'logo.svg', bytes }, 'logo'));
    expect(file).toMatchObject({ type: 'image', width: 200, thumbnailUrl: file.url });
    const { headers } = await visitor.get(file.url);
    expect(headers.get('content-type')).toBe('image/svg+xml');
    expect(headers.get('content-security-policy')).toMatch(/^sandbox; default-src 'none'/);
  });
});

test('the list searches names and texts in Turkish, filters, pages and counts', async () => {
  const mark = unique('x');
  const image = await addFile(`Çelik ${mark}.png`);
  const pdf = await addFile('a.pdf', samplePdf(), { description: `Isı ${mark}` });
  const list = (query) => bodyOf(editor.get(`/api/media?${query}`));
  const found = async (query) => (await list(query)).items.map(({ id }) => id);

  expect(await found(`q=${mark}`)).toEqual([pdf.id, image.id]);
  expect(await found(`q=CELIK ${mark}`)).toEqual([image.id]);
  expect(await found(`q=isi ${mark}`)).toEqual([pdf.id]);
  expect(await found(`q=${mark}&type=image`)).toEqual([image.id]);
  const { items, total, counts } = await list(`q=${mark}&pageSize=1&page=2`);
  expect([items, total]).toEqual([[image], 2]);
  expect(counts.total).toBeGreaterThan(2);
  expect(counts.image + counts.document + counts.video).toBe(counts.total);
});

test('texts are changed and emptied, a stale edit is refused, and all is audited', async () => {
  const file = await addFile(undefined, png, { alt: 'Kaynak', description: 'Dikiş' });
  const at = `/api/media/${file.id}`;
  const changes = { name: 'Işık.png', alt: '', updatedAt: file.updatedAt };
  expect(await bodyOf(editor.patch(at, changes))).toMatchObject({
    name: 'Işık.png',
    alt: null,
    description: 'Dikiş',
    url: file.url,
  });
  expect((await editor.patch(at, changes)).status).toBe(409);

  await bodyOf(editor.delete(at));
  await expect.poll(() => statusOf(file.url)).toBe(404);
  await expect.poll(() => statusOf(file.thumbnailUrl)).toBe(404);
  expect(await auditOf(admin, file.id, 'media')).toEqual(['uploaded', 'updated', 'deleted']);
  for (const id of [file.id, '99999999999', '1e3']) {
    expect((await editor.get(`/api/media/${id}`)).status).toBe(404);
  }
});

describe('a file in use', () => {
  test('is found as an image, in rich text, as a link and in hidden records', async () => {
    const file = await addFile();
    const item = await addRecord(editor, 'items', {
      image: file.url,
      contentEn: `<p><img src="${file.url}"></p>`,
    });
    const link = await addRecord(editor, 'menuItems', {
      href: product.url + file.url,
      isActive: false,
    });
    expect(await usesOf(file)).toEqual([
      { list: 'items', id: item.id, title: item.title, fields: ['contentEn', 'image'] },
      { list: 'menu-items', id: link.id, title: link.name, fields: ['href'] },
    ]);

    const { status, body } = await editor.delete(`/api/media/${file.id}`, undefined, IN_ENGLISH);
    expect([status, body.error.code]).toEqual([409, 'media_in_use']);
    expect(body.error.message).toContain(`${item.title} (Content item), ${link.name} (Menu item)`);
    expect(await statusOf(file.url)).toBe(200);
  });

  test('is one that only the published version still shows, until that is replaced', async () => {
    const file = await addFile();
    const { id } = await addRecord(editor, 'items', { image: file.url, status: 'published' });
    await bodyOf(panelOf(editor).save(id, 'tr', { image: null }));
    expect(await usesOf(file)).toMatchObject([{ id }]);
    await bodyOf(panelOf(editor).publish(id, 'tr'));
    expect((await editor.delete(`/api/media/${file.id}`)).status).toBe(204);
  });

  test('is kept by a bulk delete, which takes the others', async () => {
    const [used, unused] = [await addFile(), await addFile()];
    const { id } = await addRecord(editor, 'references', { logo: used.url });
    const ids = [used.id, unused.id, unused.id, 'no-such'];
    expect(await bodyOf(editor.post('/api/media/bulk-delete', { ids }))).toMatchObject({
      deleted: [unused.id],
      kept: [{ id: used.id, uses: [{ id, fields: ['logo'] }] }],
    });
  });

  test.each(['/cms/upload?id={id}', '/cms/upload/files/{id}/replace'])(
    'is replaced at %s only by one that fits its places',
    async (address) => {
      const { id, url } = await addFile();
      await addRecord(editor, 'references', { logo: url });
      const replace = async (name, bytes) =>
        (await editor.post(address.replace('{id}', id), multipart({ files: { name, bytes } })))
          .status;
      expect(await replace('a.pdf', samplePdf())).toBe(400);
      expect(await replace('a.png', padded(png, 6 * MB))).toBe(413);
      expect(await replace('a.png', await samplePng(30, 10))).toBe(200);
      expect(await bodyOf(editor.get(`/api/media/${id}`))).toMatchObject({ url, width: 30 });
    },
  );

  test('cannot be deleted in the panel, alone, in a selection or with its folder', async () => {
    const [used, unused] = [await addFile(), await addFile()];
    const { id, name } = await addRecord(editor, 'references', { logo: used.url });
    const fileIds = [used, unused].map((file) => Number(file.id));
    const { data: folder } = await bodyOf(
      editor.post('/cms/upload/folders', { name: unique('Klasör') }),
    );
    await bodyOf(
      editor.post('/cms/upload/actions/bulk-move', { fileIds, destinationFolderId: folder.id }),
    );
    const removeAll = (body) => editor.post('/cms/upload/actions/bulk-delete', body);
    for (const { body } of [
      await editor.delete(`/cms/upload/files/${used.id}`),
      await removeAll({ fileIds }),
      await removeAll({ folderIds: [folder.id] }),
    ]) {
      expect(body.error.message).toContain(`${used.name} → ${name} (Referans)`);
    }
    expect(await statusOf(unused.url)).toBe(200);

    await bodyOf(editor.delete(pathOf('references', id)));
    await bodyOf(editor.delete(`/cms/upload/files/${used.id}`));
    await bodyOf(removeAll({ folderIds: [folder.id] }));
    for (const file of [used, unused]) {
      await expect.poll(() => statusOf(file.url)).toBe(404);
      expect(await auditOf(admin, file.id, 'media')).toContain('deleted');
    }
  });
});
