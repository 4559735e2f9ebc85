import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { copyCheckout, mihenk, outcomeOf } from './support';

test('a build reaches nobody, from its own process or from one that it starts', async () => {
  const callers = [];
  const server = createServer(({ url }, response) => response.end(String(callers.push(url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const address = `http://127.0.0.1:${server.address().port}`;

  const root = await copyCheckout();
  const fromChild = `require('http').get('${address}/child', (r) => r.resume()).on('error', () => {})`;
  writeFileSync(
    path.join(root, 'ops/build/server.ts'),
    `import { spawnSync } from 'node:child_process';
    export async function main() {
      await fetch('${address}/own').catch(() => undefined);
      spawnSync(process.execPath, ['--eval', ${JSON.stringify(fromChild)}]);
    }`,
  );

  const build = await outcomeOf(mihenk(root, ['run', 'ops/tasks/build.ts', 'server']));
  expect(build).toEqual({ code: 0, output: expect.stringContaining('Building the server') });
  expect(callers).toEqual([]);

  // The same code does call when it is not run as a build.
  await outcomeOf(mihenk(root, ['run', 'ops/build/server.ts']));
  expect(callers).toEqual(['/own', '/child']);
});
