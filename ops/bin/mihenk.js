#!/usr/bin/env node
// Runs before anything is installed or compiled. It keeps to ES2017 and plain module names so
// that a Node too old for Mihenk gets as far as saying so.
'use strict';

const { spawn } = require('child_process');
const fs = require('fs');
const net = require('net');
const path = require('path');
const { pathToFileURL } = require('url');

const ROOT = path.resolve(__dirname, '../..');
const CLI_SOURCE = 'ops/cli/main.ts';
const PREPARE_SOURCE = 'ops/tasks/prepare.ts';
const BUILD_SOURCE = 'ops/tasks/build.ts';
const NPM_FLAGS = ['--include=dev', '--no-save', '--no-audit', '--no-fund', '--loglevel=error'];
const INSTALL_CLAIM = path.join(ROOT, '.cache/installing');
const CLAIM_LIFE_MS = 20000;

/** @typedef {{ version?: string, optional?: boolean }} LockEntry */

/** @type {(message: string) => Error} */
const startupError = (message) => Object.assign(new Error(message), { name: 'StartupError' });

/** @type {(error: unknown) => string | undefined} */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** @returns {void} */
function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19) || major > 24) {
    throw startupError(`Mihenk needs Node.js 20.19 to 24, and this is ${process.versions.node}.`);
  }
}

/** @returns {AbortSignal} Aborted once this process is asked to stop. */
function watchForStop() {
  const controller = new AbortController();
  /** @type {() => void} */
  const stop = () => controller.abort();
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, stop);
  // After a hang-up the terminal is gone, and a failed write must not cut the shutdown short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  // npm does not pass SIGHUP on, and the shell under npx passes nothing on: they just end.
  if (['start', 'dev', 'npx'].includes(process.env.npm_lifecycle_event || '')) {
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && stop(), 500).unref();
  }
  return controller.signal;
}

/** @type {(file: string) => Record<string, LockEntry> | undefined} */
const readLock = (file) =>
  fs.existsSync(path.join(ROOT, file))
    ? JSON.parse(fs.readFileSync(path.join(ROOT, file), 'utf8')).packages
    : undefined;

/** @returns {'ci' | 'install' | undefined} The npm command that brings node_modules up to date. */
function neededInstall() {
  const wanted = readLock('package-lock.json') || {};
  // npm writes this record last, so it is missing after an install that did not finish.
  const installed = readLock('node_modules/.package-lock.json');
  if (!installed) return 'ci';
  const agrees = Object.entries(wanted).every(([place, { version, optional }]) => {
    const found = installed[place];
    return found ? found.version === version : place === '' || optional;
  });
  return agrees ? undefined : 'install';
}

/**
 * Waits for the sole right to install. A claim that its holder no longer renews was left by an
 * install that was interrupted.
 * @param {AbortSignal} stop
 * @returns {Promise<{ interrupted: boolean }>}
 */
async function claimInstall(stop) {
  fs.mkdirSync(path.dirname(INSTALL_CLAIM), { recursive: true });
  for (let attempt = 0, interrupted = false; ; attempt += 1) {
    stop.throwIfAborted();
    try {
      fs.writeFileSync(INSTALL_CLAIM, '', { flag: 'wx' });
      return { interrupted };
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const claim = fs.statSync(INSTALL_CLAIM, { throwIfNoEntry: false });
    interrupted = claim !== undefined && Date.now() - claim.mtimeMs > CLAIM_LIFE_MS;
    if (interrupted) {
      fs.rmSync(INSTALL_CLAIM, { force: true });
    } else {
      if (attempt === 0) console.log('Waiting for another install in this folder…');
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
  }
}

/** @type {(command: string, args: string[], env: object, stop: AbortSignal) => Promise<boolean>} */
const run = (command, args, env, stop) =>
  new Promise((resolve) => {
    if (stop.aborted) return resolve(false);
    const windows = process.platform === 'win32';
    // In a group of its own, so that stopping also ends the compilers that it has started.
    const child = spawn(command, args, {
      cwd: ROOT,
      env: Object.assign({}, process.env, env),
      stdio: ['ignore', 'inherit', 'inherit'],
      detached: !windows,
      shell: windows && command === 'npm',
    });
    /** @type {() => void} */
    const kill = () =>
      void (child.pid && process.kill(windows ? child.pid : -child.pid, 'SIGKILL'));
    stop.addEventListener('abort', kill);
    child.on('error', (error) => console.error(`${command} could not be run: ${error.message}`));
    child.on('close', (code) => {
      stop.removeEventListener('abort', kill);
      resolve(code === 0);
    });
  });

/** @type {(args: string[], stop: AbortSignal) => Promise<boolean>} */
const runNpm = (args, stop) =>
  run('npm', args.concat(NPM_FLAGS), { npm_package_resolved: '' }, stop);

/**
 * Where SQLite has to be compiled, that keeps one core busy for a minute or more. The build does not
 * need it, and so runs meanwhile. If the build fails here, the command itself tries it again.
 * @param {string} command
 * @param {boolean} builds
 * @param {AbortSignal} stop
 * @returns {Promise<boolean>}
 */
async function installPackages(command, builds, stop) {
  if (!builds) return runNpm([command], stop);
  if (!(await runNpm([command, '--ignore-scripts'], stop))) return false;
  const [compiled] = await Promise.all([
    runNpm(['rebuild'], stop),
    run(process.execPath, [__filename, 'run', BUILD_SOURCE], { MIHENK_INSTALLING: '1' }, stop),
  ]);
  return compiled;
}

/** @type {(builds: boolean, stop: AbortSignal) => Promise<void>} */
const install = async (builds, stop) => {
  const { interrupted } = await claimInstall(stop);
  const command = interrupted ? 'ci' : neededInstall();
  if (command) {
    console.log(`Installing dependencies with npm ${command}. This can take a few minutes…`);
    const renewal = setInterval(() => fs.utimesSync(INSTALL_CLAIM, new Date(), new Date()), 1000);
    const succeeded = await installPackages(command, builds, stop);
    clearInterval(renewal);
    if (!succeeded) {
      fs.utimesSync(INSTALL_CLAIM, 0, 0);
      throw startupError(`npm ${command} failed; its reason is above.`);
    }
  }
  fs.rmSync(INSTALL_CLAIM);
};

/**
 * Spares the wait for an install when the port is taken. The full checks need the install.
 * @returns {Promise<void>}
 */
function refuseTakenPort() {
  const port = Number((process.env.PORT || '').trim() || 3000);
  return new Promise((resolve, reject) => {
    if (!Number.isInteger(port) || port < 1 || port > 65535) return resolve();
    const probe = net.createServer((socket) => socket.destroy());
    probe.on('error', (error) => {
      if (codeOf(error) !== 'EADDRINUSE') return resolve();
      reject(startupError(`Port ${port} is already in use: stop what uses it, or set PORT.`));
    });
    probe.listen(port, (process.env.HOST || '').trim() || '127.0.0.1', () =>
      probe.close(() => resolve()),
    );
  });
}

/** @type {(source: string) => string} */
const bundlePath = (source) =>
  path.join(ROOT, 'ops/dist', `${source.replace(/^ops\/|\.ts$/g, '').replace(/\W/g, '-')}.mjs`);

/**
 * Compiling takes less time than finding out whether it is needed.
 * @param {string} source
 * @returns {Promise<void>}
 */
async function bundle(source) {
  const esbuild = require('esbuild');
  const { outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [source],
    bundle: true,
    packages: 'external',
    alias: { '@mihenk/shared': './shared/src' },
    platform: 'node',
    format: 'esm',
    target: 'node20',
    write: false,
  });
  await esbuild.stop();
  const file = bundlePath(source);
  const code = outputFiles.map((output) => output.text).join('');
  if (fs.existsSync(file) && fs.readFileSync(file, 'utf8') === code) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.${process.pid}`, code);
  fs.renameSync(`${file}.${process.pid}`, file);
}

/**
 * In a checkout, `run FILE` calls the `main` of any TypeScript file in place of the CLI's.
 * @returns {Promise<number>} The exit code.
 */
async function launch() {
  if (process.env.npm_lifecycle_event === 'prepare' && process.argv[3] === PREPARE_SOURCE) {
    // npm runs `prepare` after every install here, but sets this only when it packs the folder.
    if (!process.env.npm_package_resolved) return 0;
    // Scripts read the tarball's name from the standard output of `npm pack`.
    console.log = console.error;
  }
  checkNode();
  const stop = watchForStop();
  const args = process.argv.slice(2);
  const isCheckout = fs.existsSync(path.join(ROOT, CLI_SOURCE));
  const source = (isCheckout && args[0] === 'run' && args.splice(0, 2)[1]) || CLI_SOURCE;
  const serves = source === CLI_SOURCE && args[0] === 'start';
  try {
    const mayInstall = isCheckout && !process.env.MIHENK_INSTALLING;
    if (mayInstall && (neededInstall() || fs.existsSync(INSTALL_CLAIM))) {
      if (serves) await refuseTakenPort();
      await install(serves || (source === BUILD_SOURCE && args.length === 0), stop);
    }
    if (isCheckout) await bundle(source);
    const script = await import(pathToFileURL(bundlePath(source)).href);
    stop.throwIfAborted();
    return (await script.main(args, stop)) || 0;
  } catch (error) {
    if (!stop.aborted) throw error;
    return serves ? 0 : 130;
  }
}

launch()
  .catch((error) => {
    console.error(error.name === 'StartupError' ? error.message : error);
    return 1;
  })
  .then((code) => process.stdout.write('', () => process.exit(code)));
