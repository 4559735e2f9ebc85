import { readdir } from 'node:fs/promises';
import http from 'node:http';
import path from 'node:path';
import { expect } from 'vitest';
import { withDatabase } from './database';

export async function filesIn(product, folder) {
  const entries = await readdir(path.join(product.dataDir, folder), {
    recursive: true,
    withFileTypes: true,
  });
  return entries
    .filter((entry) => entry.isFile() && !entry.parentPath.includes('cache'))
    .map(({ name }) => name)
    .sort();
}

export async function expectOnlyOwnedFiles(product) {
  const owned = await withDatabase(product, (db) =>
    db('document_revisions').whereNotNull('file_key').pluck('file_key'),
  );
  await expect.poll(() => filesIn(product, 'files')).toEqual(owned.sort());
  await expect.poll(() => filesIn(product, 'tmp')).toEqual([]);
}

/** Sends the start of an upload, and then nothing. */
export function beginUpload({ url, cookies }, address = '/api/documents') {
  const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
  const request = http.request(url + address, {
    method: 'POST',
    headers: { cookie, 'Content-Type': 'multipart/form-data; boundary=x' },
  });
  request.on('error', () => {});
  request.write(
    `--x\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\nContent-Type: application/pdf\r\n\r\n%PDF-1.4${'a'.repeat(200_000)}`,
  );
  return request;
}
