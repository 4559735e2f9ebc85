import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { contract } from '@mihenk/shared/contracts/contract';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { readConfig } from '../runtime/config';
import { setConfig } from '../runtime/current-config';
import { createApi } from './create-api';
import { route } from './route';

test('the limit on a sender’s silence ends once their upload has arrived', async () => {
  const folder = mkdtempSync(`${tmpdir()}/mihenk-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(`${folder}/tmp`);
  setConfig(readConfig({ DATA_DIR: folder }, '/'));
  const upload = contract({
    method: 'POST',
    path: '/upload',
    summary: 'Tells the limit that holds while the file is being stored',
    form: z.object({}),
    response: z.object({ timeout: z.number() }),
  });
  const server = createServer(
    createApi([route(upload, 'public', ({ http }) => ({ timeout: http.req.socket.timeout }))]),
  ).setTimeout(120_000);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (server.close(), server.closeAllConnections()));

  async function limitFor(file) {
    const body = new FormData();
    body.append(file ? 'file' : 'name', file ?? 'x');
    const url = `http://127.0.0.1:${server.address().port}/api/upload`;
    return (await (await fetch(url, { method: 'POST', body })).json()).timeout;
  }
  expect(await limitFor(new File(['%PDF'], 'a.pdf'))).toBe(0);
  expect(await limitFor(undefined)).toBe(120_000);
});
