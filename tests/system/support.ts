import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cp, symlink } from 'node:fs/promises';
import net from 'node:net';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort } from '../../ops/support/ports';
import { fromRoot } from '../../ops/support/root';
import { createScratch } from '../../ops/support/scratch';
import { launch, type LaunchOptions } from '../harness/launch';

export async function scratchFolder(files = {}) {
  const { folder, stop } = await createScratch(files);
  onTestFinished(stop);
  return folder;
}

export function launchForTest(command: string[], options: LaunchOptions) {
  const launched = launch(command, options);
  onTestFinished(async () => void (await launched.kill()));
  return launched;
}

/** Runs the launcher of the checkout in `root`. */
export function mihenk(root: string, args: string[], env = {}) {
  return launchForTest([process.execPath, path.join(root, 'ops/bin/mihenk.js'), ...args], {
    cwd: root,
    env,
  });
}

export async function outcomeOf(launched: ReturnType<typeof launch>) {
  const { code } = await launched.exited;
  return { code, output: launched.output() };
}

/** A port and a data folder that nothing else uses. */
export async function ownPlace() {
  return { PORT: String(await freePort()), DATA_DIR: await scratchFolder() };
}

export async function takenPort() {
  const port = await freePort();
  const server = net.createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return String(port);
}

/** A built copy of this checkout, whose sources a test may change. */
export async function copyCheckout() {
  const root = await scratchFolder();
  const parts = ['cms', 'ops', 'portal-admin', 'shared', 'site', 'tsconfig.base.json'];
  for (const part of [...parts, 'package.json', 'package-lock.json']) {
    await cp(fromRoot(part), path.join(root, part), {
      recursive: true,
      // Other tests are writing the launcher's bundles meanwhile.
      filter: (source) => source !== fromRoot('ops/dist'),
    });
  }
  await symlink(fromRoot('node_modules'), path.join(root, 'node_modules'));
  return root;
}

/** Every process that has not ended. One that only waits to be reaped has. */
function processes() {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' });
  return [...stdout.matchAll(/(\d+) +(\d+) +[^Z\s]/g)].map(([, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent),
  }));
}

export function isRunning(pid: number) {
  return processes().some((entry) => entry.pid === pid);
}

export function descendantsOf(pid: number, all = processes()): number[] {
  return all
    .filter((entry) => entry.parent === pid)
    .flatMap((entry) => [entry.pid, ...descendantsOf(entry.pid, all)]);
}
