import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, statSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import type { Document } from '@mihenk/shared/contracts/documents';
import { createScratch } from '../../ops/support/scratch';
import { bodyOf, multipart, signIn, type Client } from '../harness/client';
import { startProduct } from '../harness/product';
import type { Bench } from './benchmark';
import { onEachDatabase, placeOf, withSql, type Engine } from './tools/databases';
import { cookieOf } from './tools/customer';
import { reportMemory } from './tools/memory';
import { requireProgram } from './tools/require-program';

const MB = 1024 * 1024;
const FILES_IN_ZIP = 11;

async function upload(admin: Client, organizationId: string, megabytes: number): Promise<Document> {
  const block = Buffer.concat([Buffer.from('%PDF-1.4\n'), randomBytes(MB)], MB);
  const part = (name: string): string =>
    `--boundary\r\nContent-Disposition: form-data; name=${name}\r\n\r\n`;
  function* body(): Generator<string | Buffer> {
    yield `${part('"organizationId"')}${organizationId}\r\n${part('"file"; filename="Ölçüm.pdf"')}`;
    for (let sent = 0; sent < megabytes; sent += 1) yield block;
    yield '\r\n--boundary--\r\n';
  }
  const request = http.request(`${admin.url}/api/documents`, {
    method: 'POST',
    headers: { cookie: cookieOf(admin), 'content-type': 'multipart/form-data; boundary=boundary' },
  });
  const [[response]] = await Promise.all([once(request, 'response'), pipeline(body, request)]);
  const document = (await json(response)) as Document;
  if (document.fileSize !== megabytes * MB) throw new Error(JSON.stringify(document));
  return document;
}

/** Saves the ZIP of everything, and gives the milliseconds to its first byte. */
async function saveZip(admin: Client, file: string): Promise<number> {
  const began = performance.now();
  const request = http.get(`${admin.url}/api/documents/bulk-download`, {
    headers: { cookie: cookieOf(admin) },
  });
  const [response] = (await once(request, 'response')) as [http.IncomingMessage];
  await once(response, 'readable');
  const firstByte = performance.now() - began;
  await pipeline(response, createWriteStream(file));
  return firstByte;
}

async function measure(bench: Bench, engine: Engine): Promise<void> {
  const python = requireProgram('python3');
  const megabytes = Number(process.env.BENCH_FILE_MB ?? 500);
  const product = await bench.keep(
    startProduct({ env: { DATABASE_URL: await engine.createDatabase() } }),
  );
  const admin = await signIn(product.url, product.admin);
  const { id: organizationId } = await bodyOf(
    admin.post<{ id: string }>('/api/organizations', { name: 'Örnek Firma' }),
  );

  const { id } = await reportMemory(bench, `${megabytes} MB upload`, product.pid(), () =>
    upload(admin, organizationId, megabytes),
  );

  // The other documents share its stored file, which spares the disk and not the server.
  for (let count = 1; count < FILES_IN_ZIP; count += 1)
    await bodyOf(admin.post('/api/documents', multipart({ organizationId, name: 'Örnek' })));
  const columns = 'file_key, file_name, file_size, mime_type, sha256';
  await withSql(placeOf(product), (sql) =>
    sql.run(`update document_revisions set (${columns}) =
      (select ${columns} from document_revisions where document_id = '${id}')`),
  );

  const zip = path.join((await bench.keep(createScratch())).folder, 'documents.zip');
  const what = `${((megabytes * FILES_IN_ZIP) / 1024).toFixed(1)} GB ZIP`;
  const firstByte = await reportMemory(bench, what, product.pid(), () => saveZip(admin, zip));
  bench.report({
    label: `${what}, first byte`,
    value: firstByte,
    unit: 'ms',
    target: { atMost: 500 },
  });

  const { stdout } = await promisify(execFile)(python, ['-m', 'zipfile', '--test', zip]);
  if (stdout.trim() !== 'Done testing' || statSync(zip).size < megabytes * FILES_IN_ZIP * MB)
    throw new Error(`The ZIP is damaged: ${stdout}`);
}

/** What a large upload and a larger ZIP add to the server's memory. */
export function largeFiles(bench: Bench): Promise<void> {
  return onEachDatabase(bench, measure);
}
