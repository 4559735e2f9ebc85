import { existsSync } from 'node:fs';
import { chmod, readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createClient, signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { exportSite } from '../../cms/src/commands/export-site';
import { configOf, mihenk, newFolder } from './support/backups';
import { addRecord } from './support/content';

const product = await startProduct();
afterAll(() => product.stop());

test('the site is exported into a folder that is empty or its own, and into no other', async () => {
  const admin = await signIn(product.url, product.admin);
  const page = await addRecord(admin, 'items', { type: 'page', status: 'published' });
  const dir = path.join(await newFolder(), 'site');
  const visitor = createClient(product.url);
  await expect.poll(async () => (await visitor.get(`/${page.slug}`)).status).toBe(200);
  expect(await mihenk(product, ['export-site', dir])).toEqual({
    code: 0,
    output: expect.stringContaining('files of the site'),
  });
  expect(await readFile(path.join(dir, page.slug, 'index.html'), 'utf8')).toContain(page.title);
  const guideFile = path.join(dir, 'mihenk-site.json');
  const guide = JSON.parse(await readFile(guideFile, 'utf8'));
  expect(guide.passOn).toEqual(expect.arrayContaining(['/api', '/uploads', '/portal', '/_app']));
  expect(existsSync(path.join(dir, guide.notFound))).toBe(true);
  const { headers } = await visitor.get('/');
  for (const [name, value] of Object.entries(guide.headers['/']))
    expect(headers.get(name)).toBe(value);

  const files = ['/gone/index.html', '/../outside'];
  const top = await newFolder({
    outside: '',
    'site/mihenk-site.json': JSON.stringify({ files }),
    'site/gone/index.html': '',
    'site/CNAME': '',
  });
  await exportSite(configOf(product), path.join(top, 'site'));
  const present = ['outside', 'site/CNAME', 'site/index.html', 'site/gone'].filter((name) =>
    existsSync(path.join(top, name)),
  );
  expect(present).toEqual(['outside', 'site/CNAME', 'site/index.html']);
  await expect(exportSite(configOf(product), top)).rejects.toThrow('neither empty nor');
  expect(await readdir(top)).toEqual(['outside', 'site']);
});

test('exported files can be read by a web server, also where the server keeps its own private', async () => {
  const releases = path.join(product.dataDir, 'releases');
  for (const name of await readdir(releases, { recursive: true })) {
    if (name.endsWith('.html')) await chmod(path.join(releases, name), 0o600);
  }
  const top = await newFolder({ ordinary: '' });
  await exportSite(configOf(product), path.join(top, 'site'));
  const modeOf = async (name) => (await stat(path.join(top, name))).mode;
  expect(await modeOf('site/index.html')).toBe(await modeOf('ordinary'));
});
