import { gzipSync } from 'node:zlib';
import { APP } from '@mihenk/shared/urls';
import type { Browser, Request } from '@playwright/test';
import { bodyOf, multipart, signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { samplePdf } from '../harness/samples';
import type { Bench } from './benchmark';
import { startBrowser } from './tools/browser';
import { addCustomer } from './tools/customer';
import { sitePages } from './tools/site-pages';

const KB = 1000;

async function transferred(requests: Request[]): Promise<number> {
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
}

async function weigh(browser: Browser, url: string): Promise<{ script: number; whole: number }> {
  // So tall that no image stays unloaded for being out of sight.
  const page = await browser.newPage({ locale: 'tr-TR', viewport: { width: 390, height: 12_000 } });
  const requests: Request[] = [];
  page.on('requestfinished', (request) => requests.push(request));
  await page.goto(url, { waitUntil: 'networkidle' });

  const inline = await page.locator('script:not([type="application/ld+json"])').allTextContents();
  const files = requests.filter((request) => request.resourceType() === 'script');
  const script = gzipSync(inline.join('')).length + (await transferred(files));
  const whole = await transferred(requests);
  await page.close();
  return { script, whole };
}

/** A signed-in customer's first load of the portal, with a document to show. */
async function weighPortal(bench: Bench, browser: Browser): Promise<void> {
  const { url, admin: owner } = await bench.keep(startProduct());
  const admin = await signIn(url, owner);
  const company = await bodyOf(admin.post<{ id: string }>('/api/organizations', { name: 'Örnek' }));
  const form = multipart({
    organizationId: company.id,
    file: { name: 'a.pdf', bytes: samplePdf() },
  });
  const draft = await bodyOf(admin.post<{ id: string }>('/api/documents', form));
  await bodyOf(admin.post(`/api/documents/${draft.id}/release`));
  const { cookies } = await addCustomer(admin, company.id);

  const page = await browser.newPage({ locale: 'tr-TR' });
  await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url })));
  const scripts: Request[] = [];
  page.on('requestfinished', (request) => request.url().endsWith('.js') && scripts.push(request));
  await page.goto(url + APP.portal, { waitUntil: 'networkidle' });
  await page.getByText('a.pdf').first().waitFor();
  const value = (await transferred(scripts)) / KB;
  bench.report({ label: 'portal: JavaScript', value, unit: 'KB', target: { atMost: 250 } });
}

/** What a first visit downloads before the visitor does anything. */
export async function pageWeight(bench: Bench): Promise<void> {
  const pages = await sitePages(bench);
  const { browser } = await bench.keep(startBrowser());
  for (const { name, url } of pages) {
    const { script, whole } = await weigh(browser, url);
    bench.report({
      label: `${name}: JavaScript`,
      value: script / KB,
      unit: 'KB',
      target: { atMost: 5 },
    });
    const target = name.endsWith('/home') ? { atMost: 150 } : undefined;
    bench.report({ label: `${name}: in all`, value: whole / KB, unit: 'KB', target });
  }
  await weighPortal(bench, browser);
}
