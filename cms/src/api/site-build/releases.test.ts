import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Releases } from './releases';

const WHOLE = {
  'stamp.json': '{}',
  'manifest.json': JSON.stringify({ files: { '/a.css': { size: 3, encodings: ['gzip'] } } }),
  'public/a.css': 'a{}',
  'public/a.css.gz': 'packed',
};

/** Loads releases 1, 2, 3…, each whole but for these files. Gives those that are left on disk. */
async function leftOf(...releases: Record<string, string | undefined>[]) {
  const dir = await mkdtemp(path.join(tmpdir(), 'releases-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  for (const [index, changes] of releases.entries()) {
    await mkdir(`${dir}/${index + 1}/public`, { recursive: true });
    for (const [name, text] of Object.entries({ ...WHOLE, ...changes }))
      if (text !== undefined) await writeFile(`${dir}/${index + 1}/${name}`, text);
  }
  await new Releases(dir, false).load();
  return (await readdir(dir)).sort();
}

test('the newest three releases are kept', async () => {
  expect(await leftOf({}, {}, {}, {}, {})).toEqual(['3', '4', '5']);
});

test.each(Object.keys(WHOLE))(
  'a release that has lost %s gives way to the one before',
  async (file) => {
    expect(await leftOf({}, { [file]: '' }, { [file]: undefined })).toEqual(['1']);
  },
);
