import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { sealRelease } from './seal-release';

const LONG = 'Ölçüm '.repeat(100);

async function releaseWith(files: Record<string, string>) {
  const dir = await mkdtemp(path.join(tmpdir(), 'release-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    await mkdir(path.dirname(`${dir}/public${name}`), { recursive: true });
    await writeFile(`${dir}/public${name}`, text);
  }
  return dir;
}

test('compresses what is worth it, and lists every file', async () => {
  const dir = await releaseWith({ '/en/index.html': LONG, '/a.webp': LONG, '/tiny.js': '1' });
  const { files } = await sealRelease(dir);

  expect(files).toMatchObject({
    '/en/index.html': { size: Buffer.byteLength(LONG), encodings: ['br', 'gzip'] },
    '/a.webp': { encodings: [] },
    '/tiny.js': { encodings: [] },
  });
  expect(brotliDecompressSync(await readFile(`${dir}/public/en/index.html.br`)).toString()).toBe(
    LONG,
  );
  expect(gunzipSync(await readFile(`${dir}/public/en/index.html.gz`)).toString()).toBe(LONG);
});

test('allows the inline scripts of the pages, and no text that only looks like one', async () => {
  const dir = await releaseWith({
    '/index.html': [
      '<meta content="<script>typed()</script> and an open <script>">',
      '<script type="application/ld+json">{}</script>',
      '<script src="/a.js"></script>',
      '<script data-a="1>0">run(1 < 2)</script>',
    ].join(''),
  });
  expect((await sealRelease(dir)).scriptHashes).toEqual([
    `sha256-${createHash('sha256').update('run(1 < 2)').digest('base64')}`,
  ]);
});
