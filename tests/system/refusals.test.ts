import { readFileSync } from 'node:fs';
import path from 'node:path';
import { transform } from 'esbuild';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { LAUNCHER, ROOT } from '../../ops/support/root';
import { createClient } from '../harness/client';
import { sharedProduct } from '../harness/shared-product';
import { launchForTest, mihenk, outcomeOf, ownPlace, scratchFolder, takenPort } from './support';

async function expectRefusal(launched, reason) {
  const { code, output } = await outcomeOf(launched);
  expect(output.trimEnd().split('\n')).toEqual([expect.stringContaining(reason)]);
  expect(code).toBe(1);
}

const start = async (env) => mihenk(ROOT, ['start'], { ...(await ownPlace()), ...env });

async function onNode(nodeVersion) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${nodeVersion}' });`;
  const folder = await scratchFolder({ 'pretend.cjs': pretend });
  const preload = path.join(folder, 'pretend.cjs');
  return launchForTest([process.execPath, '--require', preload, LAUNCHER, '--version'], {});
}

test('a port in use', async () => {
  const PORT = await takenPort();
  await expectRefusal(await start({ PORT }), `Port ${PORT} is already in use`);
});

test.each(['file', 'file/below'])('a DATA_DIR that cannot be a folder: %s', async (name) => {
  const DATA_DIR = path.join(await scratchFolder({ file: '' }), name);
  await expectRefusal(await start({ DATA_DIR }), `Cannot write to ${DATA_DIR}`);
});

test('a second process on the same SQLite data, while the first keeps serving', async () => {
  const { dataDir, url } = await sharedProduct();
  await expectRefusal(await start({ DATA_DIR: dataDir }), `already running on ${dataDir}`);
  expect((await createClient(url).get('/readyz')).status).toBe(200);
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'example.com'],
  ['DATABASE_URL', 'mysql://127.0.0.1/mihenk'],
  ['SMTP_URL', 'mail.example.com'],
  ['TRUST_PROXY', 'yes'],
  ['RATE_LIMIT_FACTOR', '0'],
  ['TIME_ZONE', 'Europe/Ankara'],
  ['ADMIN_EMAIL', 'owner@example.com'],
])('%s=%s', async (name, value) => {
  await expectRefusal(await start({ [name]: value }), name);
});

test.each(['10.24.1', '18.20.4', '20.18.3', '25.0.0'])('Node %s', async (nodeVersion) => {
  await expectRefusal(await onNode(nodeVersion), `20.19 to 24, and this is ${nodeVersion}`);
});

test.each(['20.19.0', '22.12.0', '24.9.0'])('but not Node %s', async (nodeVersion) => {
  expect(await outcomeOf(await onNode(nodeVersion))).toEqual({ code: 0, output: `${version}\n` });
});

test('the launcher has no syntax that would keep an old Node from refusing', async () => {
  const source = readFileSync(LAUNCHER, 'utf8');
  const [old, current] = await Promise.all(
    ['es2017', 'esnext'].map((target) =>
      transform(source, { target, supported: { 'dynamic-import': true } }),
    ),
  );
  expect(old.code).toBe(current.code);
});

test.each([
  [['launch'], 'There is no command "launch"'],
  [['constructor'], 'There is no command "constructor"'],
  [['start', '--port=80'], 'Usage: mihenk start'],
  [['run', 'ops/tasks/build.ts', 'all'], 'There is no build target "all"'],
])('the arguments %j', async (args, reason) => {
  await expectRefusal(mihenk(ROOT, args), reason);
});

test.each([[[]], [['help']], [['--help']], [['start', '--help']]])(
  '%j gives help',
  async (args) => {
    expect(await outcomeOf(mihenk(ROOT, args))).toEqual({
      code: 0,
      output: expect.stringContaining('mihenk start'),
    });
  },
);
