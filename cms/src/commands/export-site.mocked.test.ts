import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../runtime/config';
import { exportSite } from './export-site';

const disk = vi.hoisted(() => ({ beforeRead: (_file) => undefined }));
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, readFile: (...args) => (disk.beforeRead(args[0]), real.readFile(...args)) };
});

test('an export ends on one whole release, though each is retired while it is being read', async () => {
  const folder = mkdtempSync(`${tmpdir()}/mihenk-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const pages = Array.from({ length: 60 }, (_, index) => `/page-${index}.html`);
  let number = 0;
  function publish() {
    rmSync(`${folder}/releases/${number}`, { recursive: true, force: true });
    const dir = `${folder}/releases/${(number += 1)}`;
    mkdirSync(`${dir}/public`, { recursive: true });
    const files = {};
    for (const name of ['/index.html', `/only-${number}.html`, ...pages]) {
      const text = pages.includes(name) ? name : `release ${number}`;
      writeFileSync(`${dir}/public${name}`, text);
      files[name] = { hash: text, size: text.length, encodings: [] };
    }
    writeFileSync(`${dir}/manifest.json`, JSON.stringify({ files, scriptHashes: [] }));
    writeFileSync(`${dir}/stamp.json`, JSON.stringify({ source: String(number) }));
  }
  publish();
  let reads = 0;
  disk.beforeRead = (file) => file.includes('/public/') && (reads += 1) % 6 === 0 && publish();

  await exportSite(readConfig({ DATA_DIR: folder }, '/'), `${folder}/site`);
  const read = (name) => readFileSync(`${folder}/site${name}`, 'utf8');
  expect(number).toBeGreaterThan(10);
  expect(pages.map(read)).toEqual(pages);
  expect(read('/index.html')).toBe(`release ${number}`);
  expect(() => read('/only-1.html')).toThrow('ENOENT');
});
