import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ArchiveWriter } from './archive-writer';
import { outdatedBackups } from './before-upgrade';
import { checkContents } from './contents';
import { addRows } from './copy-tables';

const folder = mkdtempSync(path.join(tmpdir(), 'mihenk-'));
afterAll(() => rmSync(folder, { recursive: true }));
const file = path.join(folder, 'backup.tar');
const LONG = `media/${'a'.repeat(200)}.png`;

async function write(names = [LONG, 'files/key'], changes = {}) {
  const tables = [{ name: 'notes', columns: [{ name: 'text', kind: 'text' }] }];
  const createdAt = new Date().toISOString();
  const manifest = { layout: 1, format: 1, createdAt, withFiles: true, tables, strapiTables: [] };
  const archive = await ArchiveWriter.create(file);
  await archive.add('mihenk-backup.json', Buffer.from(JSON.stringify({ ...manifest, ...changes })));
  await archive.add('secret', Buffer.from('secret'));
  await addRows(archive, 'notes', 1, ['["a"]', '["b"]']);
  for (const name of names) await archive.add(name, Buffer.from('bytes'));
  await archive.finish();
  return readFile(file);
}

async function expectRefused(reason) {
  await expect(checkContents(file)).rejects.toMatchObject({
    name: 'StartupError',
    message: expect.stringMatching(`^.*(${reason}).*$`),
  });
}

test('a backup is a tar file that other programs read too', async () => {
  await write();
  expect(await checkContents(file)).toMatchObject({ rows: 2, files: 1, media: 1 });
  expect(execFileSync('tar', ['-xOf', file, LONG], { encoding: 'utf8' })).toBe('bytes');
});

test('a changed byte, a cut or an addition anywhere is refused in one line', async () => {
  const sound = await write();
  for (let at = 0; at < sound.length; at += 101) {
    const changed = Buffer.from(sound);
    changed[at] ^= 0x80;
    for (const bytes of [changed, sound.subarray(0, at)]) {
      await writeFile(file, bytes);
      await expectRefused('is damaged|is not a Mihenk backup');
    }
  }
  await writeFile(file, Buffer.concat([sound, Buffer.alloc(1)]));
  await expectRefused('its checksum does not match');
});

test.each(['media/../secret', 'files/..', 'media/a/b', 'media/a\\b', '/a', 'tables/other/1', 'a'])(
  'an entry named %s is refused, whatever the checksum',
  async (name) => {
    await write([name]);
    await expectRefused('cannot be used');
  },
);

test.each([{ format: 999 }, { layout: 2 }])('%j needs a newer release', async (changes) => {
  await write([], changes);
  await expectRefused('newer release');
});

test('of the backups before upgrades, the last three stay, and the first of this upgrade', () => {
  const names = ['5-to-7', '7-to-9', '8-to-9', '8-to-9', '8-to-9', '8-to-9'].map(
    (formats, day) => `before-upgrade-2026030${day + 1}T090000000Z-format-${formats}.tar`,
  );
  expect(outdatedBackups(['by-hand.tar', ...names].reverse(), 9)).toEqual([names[0], names[2]]);
});
