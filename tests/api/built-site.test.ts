import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { GRAPHQL_PAGE_SIZE } from '@mihenk/shared/content/graphql-queries';
import { afterAll, expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { noteConnections } from '../harness/connections';
import { startProduct } from '../harness/product';
import { unique } from '../harness/samples';
import { publishItem, siteIsLive } from '../harness/site';
import { PASSWORD } from './support/people';

const PUBLIC_URL = 'https://www.example.com';
const connections = noteConnections();
// Under this locale, whatever asks the machine how to lower-case `I` is told `ı`.
const product = await startProduct({
  env: { PUBLIC_URL, LC_ALL: 'tr_TR.UTF-8', ...connections.env },
});
afterAll(() => product.stop().finally(connections.remove));
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);

async function textOf(address: string) {
  return (await visitor.get(address)).bytes.toString();
}

/** Every file of the release being served, as one text. */
async function builtFiles() {
  await siteIsLive(admin);
  const releases = path.join(product.dataDir, 'releases');
  const newest = Math.max(...(await readdir(releases)).map(Number));
  const folder = path.join(releases, String(newest), 'public');
  const names = (await readdir(folder, { recursive: true })).filter((name) =>
    /\.(html|css|js|json|xml|txt|svg)$/.test(name),
  );
  return (await Promise.all(names.map((name) => readFile(path.join(folder, name), 'utf8')))).join(
    '',
  );
}

test('built files hold the public address, and no address or path of the server', async () => {
  const built = await builtFiles();
  expect(built.includes(`<link rel="canonical" href="${PUBLIC_URL}/en/services">`)).toBe(true);
  for (const internal of ['127.0.0.1', 'localhost', product.dataDir, process.cwd(), '\0']) {
    expect(built.includes(internal), internal).toBe(false);
  }
});

test('nothing that is a draft or inactive is in any built file', async () => {
  const [hidden, shown] = [unique('hidden'), unique('shown')];
  const named = { name: hidden, title: hidden, description: hidden };
  const file = 'https://example.com/sample.png';
  for (const type of ['hero', 'service', 'page', 'news'] as const) {
    await publishItem(admin, { type, title: hidden, slug: hidden, order: 1, status: 'draft' });
  }
  for (const [list, record] of Object.entries({
    regions: { status: 'inactive' },
    'lab-tests': { status: 'inactive' },
    references: { status: 'inactive', logo: file },
    'special-days': { isActive: false, date: '03-03' },
    library: { isActive: false, url: file },
    'menu-items': { isActive: false, href: '/about' },
  })) {
    await bodyOf(admin.post(`/api/content/${list}`, { ...named, ...record }));
  }
  await publishItem(admin, { type: 'page', title: shown });

  const built = await builtFiles();
  expect([built.includes(shown), built.includes(hidden)]).toEqual([true, false]);
});

test('a list longer than one GraphQL page is built whole', async () => {
  const names = Array.from({ length: GRAPHQL_PAGE_SIZE + 5 }, () => unique('test'));
  for (const name of names)
    await bodyOf(admin.post('/api/content/lab-tests', { name, description: 'Örnek' }));
  await siteIsLive(admin);
  const page = await textOf('/en/laboratory');
  expect(names.filter((name) => !page.includes(name))).toEqual([]);
});

test('a renamed item answers 301 at its former address, in both languages', async () => {
  const { id, slug: former } = await publishItem(admin, { type: 'service' });
  const slug = unique('renamed');
  await bodyOf(admin.patch(`/api/content/items/${id}`, { slug }));
  await siteIsLive(admin);
  for (const prefix of ['/services', '/en/services']) {
    const answer = await visitor.get(`${prefix}/${former}`);
    expect([answer.status, answer.headers.get('location')]).toEqual([301, `${prefix}/${slug}`]);
  }
});

test('search engines and feed readers are told of an article, whose title stays text', async () => {
  const title = 'Ar-Ge & </script><b>"Ölçüm"';
  const { slug } = await publishItem(admin, { type: 'news', title, date: '2030-03-05' });
  await siteIsLive(admin);
  const [tr, en] = [`${PUBLIC_URL}/news/${slug}`, `${PUBLIC_URL}/en/news/${slug}`];

  expect(await textOf('/robots.txt')).toContain(`Sitemap: ${PUBLIC_URL}/sitemap.xml`);
  expect(await textOf('/sitemap.xml')).toMatch(
    new RegExp(`<loc>${tr}</loc>.*hreflang="en" href="${en}"`),
  );
  expect(await textOf('/news/rss.xml')).toContain(
    `<title>Ar-Ge &#38; &#60;/script&#62;&#60;b&#62;&#34;Ölçüm&#34;</title><link>${tr}</link>`,
  );
  expect(await textOf('/en/news/rss.xml')).toContain(`<link>${en}</link>`);

  const page = await textOf(`/news/${slug}`);
  expect(page).toContain(`<link rel="alternate" hreflang="en" href="${en}">`);
  expect(page).toContain(`<meta property="og:url" content="${tr}">`);
  const things = [...page.matchAll(/ld\+json">(.*?)<\/script>/g)].map(
    ([, json = '']) => JSON.parse(json) as object,
  );
  expect(things).toMatchObject([
    { '@type': 'Organization' },
    { '@type': 'NewsArticle', headline: title, datePublished: '2030-03-05' },
  ]);
});

test('the home page takes its title and description from the SEO settings', async () => {
  const seo = {
    metaTitle: unique('Başlık'),
    metaTitleEn: unique('Title'),
    metaDescriptionEn: unique('Text'),
  };
  await bodyOf(admin.patch('/api/settings', { seo }));
  await siteIsLive(admin);
  expect(await textOf('/')).toContain(`<title>${seo.metaTitle}</title>`);
  expect(await textOf('/en')).toContain(
    `<title>${seo.metaTitleEn}</title><meta name="description" content="${seo.metaDescriptionEn}">`,
  );
});

test('on a Turkish machine, a capital I in an e-mail address is still an i', async () => {
  const sent = {
    email: ' INFO@Example.COM ',
    password: PASSWORD,
    fullName: 'Örnek',
    role: 'editor',
  };
  expect((await bodyOf(admin.post('/api/users', sent))).email).toBe('info@example.com');
});

test('neither the server nor the builder has called anyone else, also for an outside image', async () => {
  await publishItem(admin, { type: 'news', image: 'https://images.example.com/sample.png' });
  await siteIsLive(admin);
  await bodyOf(admin.get('/cms/admin/information'));
  const { callers, hosts } = await connections.read();
  expect(callers.length).toBeGreaterThanOrEqual(2);
  expect(hosts).toEqual(['127.0.0.1']);
});
