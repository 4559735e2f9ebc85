import { rmSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { TARGETS } from '../../ops/build/targets';
import { noteConnections } from '../harness/connections';
import { copyCheckout, mihenk, outcomeOf } from './support';

// Beside another test on two cores, the panel alone takes minutes.
const LIMIT_MS = 600_000;

test('no build calls anyone', { timeout: LIMIT_MS }, async () => {
  const root = await copyCheckout();
  for (const { stamp } of TARGETS) rmSync(path.join(root, stamp), { force: true });
  const connections = noteConnections();
  onTestFinished(connections.remove);

  const names = TARGETS.map(({ name }) => name);
  const build = mihenk(root, ['run', 'ops/tasks/build.ts', ...names], connections.env);
  const { code, output } = await outcomeOf(build);
  expect(code, output).toBe(0);

  const { commands, hosts } = await connections.read();
  for (const name of names) expect(commands.join('\n')).toContain(`ops/build/${name}.ts`);
  expect(hosts).toEqual([]);
});
