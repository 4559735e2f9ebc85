import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { moveFile } from './move-file';

async function folderIn(parent) {
  const folder = await mkdtemp(path.join(parent, 'mihenk-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

// On Linux the second is a file system of its own.
test.each([tmpdir(), '/dev/shm'])('a file moves into %s, and leaves no trace', async (parent) => {
  const [from, to] = [await folderIn(tmpdir()), await folderIn(parent)];
  await writeFile(`${from}/new`, 'ölçüm');
  await writeFile(`${to}/a.pdf`, 'the one that it replaces');
  await moveFile(`${from}/new`, `${to}/a.pdf`);
  expect(await readFile(`${to}/a.pdf`, 'utf8')).toBe('ölçüm');
  expect([await readdir(from), await readdir(to)]).toEqual([[], ['a.pdf']]);
});
