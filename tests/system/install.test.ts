import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scripts } from '../../package.json';
import { fromRoot, LAUNCHER } from '../../ops/support/root';
import { isRunning, launchForTest, mihenk, outcomeOf, scratchFolder, takenPort } from './support';

/** Stands for a native addon: its install notes that it ran, and lasts while `hold` exists. */
const INSTALL_SCRIPT = `
  const fs = require('fs');
  fs.appendFileSync('installs', process.pid + '\\n');
  (function wait() { if (fs.existsSync('hold')) setTimeout(wait, 20); })();`;

const OFFLINE = {
  NODE_PATH: fromRoot('node_modules'),
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
};

/** The real launcher and the real npm, on a project that installs in a second with no network. */
async function smallCheckout() {
  const root = await scratchFolder({
    'ops/bin/mihenk.js': readFileSync(LAUNCHER),
    'ops/cli/main.ts': `export function main(): void { console.log('The CLI ran.'); }`,
    'ops/tasks/prepare.ts': `import { writeFileSync } from 'node:fs';
      export function main(): void { writeFileSync('built', ''); }`,
    'ops/tasks/build.ts': `export function main(): void { console.log('The build ran.'); }`,
    'addon/install.js': INSTALL_SCRIPT,
    'addon/package.json': JSON.stringify({
      name: 'addon',
      version: '1.0.0',
      scripts: { install: 'node install.js' },
    }),
    'package.json': JSON.stringify({
      name: 'small',
      version: '1.0.0',
      scripts: { prepare: scripts.prepare },
      devDependencies: { addon: 'file:addon' },
    }),
  });
  const file = (name) => path.join(root, name);
  const lock = () =>
    execFileSync('npm', ['install', '--package-lock-only', '--ignore-scripts', '--offline'], {
      cwd: root,
    });
  lock();
  return {
    file,
    lock,
    start: (env = {}) =>
      mihenk(root, ['start'], {
        ...OFFLINE,
        NODE_ENV: 'production',
        // No port is probed for a value that the CLI will refuse.
        PORT: 'none',
        ...env,
      }),
    installs: () =>
      existsSync(file('addon/installs'))
        ? readFileSync(file('addon/installs'), 'utf8').split('\n').filter(Boolean)
        : [],
  };
}

const ranAfter = (command) => ({
  code: 0,
  output: expect.stringMatching(new RegExp(`with npm ${command}\\.[^]*The CLI ran`)),
});

test('installs once, development dependencies too, and again when the lockfile changes', async () => {
  const { file, lock, start } = await smallCheckout();
  expect(await outcomeOf(start())).toEqual(ranAfter('ci'));
  expect(existsSync(file('node_modules/addon'))).toBe(true);
  expect(await outcomeOf(start())).toEqual({ code: 0, output: 'The CLI ran.\n' });

  const record = readFileSync(file('node_modules/.package-lock.json'));
  writeFileSync(file('addon/package.json'), '{ "name": "addon", "version": "1.1.0" }');
  lock();
  writeFileSync(file('node_modules/.package-lock.json'), record);
  expect(await outcomeOf(start())).toEqual(ranAfter('install'));
  expect(await outcomeOf(start())).toEqual({ code: 0, output: 'The CLI ran.\n' });
});

test('builds while the packages’ scripts run, and starts only after them', async () => {
  const { file, start, installs } = await smallCheckout();
  writeFileSync(file('addon/hold'), '');
  const launcher = start();
  await launcher.waitForOutput('The build ran.');
  await expect.poll(installs).toHaveLength(1);
  expect(launcher.output()).not.toContain('The CLI ran');
  rmSync(file('addon/hold'));
  expect(await outcomeOf(launcher)).toEqual(ranAfter('ci'));
});

test('a package’s script that fails stops the start, and the next start installs again', async () => {
  const { file, start } = await smallCheckout();
  writeFileSync(file('addon/install.js'), 'process.exit(1);');
  expect(await outcomeOf(start())).toEqual({
    code: 1,
    output: expect.stringContaining('ci failed'),
  });
  writeFileSync(file('addon/install.js'), INSTALL_SCRIPT);
  expect(await outcomeOf(start())).toEqual(ranAfter('ci'));
});

test('a signal ends the install and its scripts, and the next start redoes it', async () => {
  const { file, start, installs } = await smallCheckout();
  writeFileSync(file('addon/hold'), '');
  const first = start();
  await expect.poll(installs).toHaveLength(1);
  first.child.kill('SIGTERM');
  expect((await first.exited).code).toBe(0);
  await expect.poll(() => isRunning(Number(installs()[0]))).toBe(false);

  rmSync(file('addon/hold'));
  expect(await outcomeOf(start())).toEqual(ranAfter('ci'));
  expect(installs()).toHaveLength(2);
});

test('of two launchers, one installs and the other waits for it', async () => {
  const { file, start, installs } = await smallCheckout();
  writeFileSync(file('addon/hold'), '');
  const first = start();
  await expect.poll(installs).toHaveLength(1);
  const second = start();
  await second.waitForOutput('Waiting for another install');
  rmSync(file('addon/hold'));

  expect(await outcomeOf(first)).toEqual(ranAfter('ci'));
  expect(await outcomeOf(second)).toEqual({ code: 0, output: expect.stringContaining('CLI ran') });
  expect(installs()).toHaveLength(1);
});

test('a port in use is reported before the install', async () => {
  const { start, installs } = await smallCheckout();
  const PORT = await takenPort();
  expect(await outcomeOf(start({ PORT }))).toEqual({
    code: 1,
    output: `Port ${PORT} is already in use: stop what uses it, or set PORT.\n`,
  });
  expect(installs()).toEqual([]);
});

test('an install from git builds the package, and one in the checkout does not', async () => {
  const { file } = await smallCheckout();
  async function succeed(command, cwd) {
    const { code, output } = await outcomeOf(launchForTest(command, { cwd, env: OFFLINE }));
    expect(code, output).toBe(0);
  }
  const git = ['git', '-c', 'user.name=Sample', '-c', 'user.email=sample@example.com'];
  for (const args of [['init'], ['add', '.'], ['commit', '--message=Start']]) {
    await succeed([...git, ...args], file('.'));
  }

  await succeed(['npm', 'install'], file('.'));
  expect(existsSync(file('built'))).toBe(false);

  const user = await scratchFolder({ 'package.json': '{}' });
  await succeed(['npm', 'install', `git+file://${file('.')}`], user);
  expect(existsSync(path.join(user, 'node_modules/small/built'))).toBe(true);
});
