import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../../cms/src/runtime/startup-error';
import { tryLock, type FileLock } from '../support/file-lock';
import { runScript } from '../support/processes';
import { fromRoot } from '../support/root';
import { offline } from './offline';
import { TARGETS, type Target } from './targets';

const PROGRESS_EVERY_MS = 20_000;

function named(name: string): Target {
  const target = TARGETS.find((candidate) => candidate.name === name);
  if (target) return target;
  const known = TARGETS.map((candidate) => candidate.name).join(', ');
  throw new StartupError(`There is no build target "${name}". There are: ${known}.`);
}

function unskipped(): Target[] {
  const skipped = (process.env.MIHENK_SKIP_BUILD?.match(/[^\s,]+/g) ?? []).map(named);
  return TARGETS.filter((target) => !skipped.includes(target));
}

function isBuilt({ stamp, output }: Target, hash: string): boolean {
  return (
    [stamp, output].every((file) => existsSync(fromRoot(file))) &&
    readFileSync(fromRoot(stamp), 'utf8') === hash
  );
}

async function waitForTurn(stop: AbortSignal): Promise<FileLock> {
  // An install keeps every other launcher waiting, and the lock needs the SQLite that it is compiling.
  if (process.env.MIHENK_INSTALLING) return { release: (): void => undefined };
  mkdirSync(fromRoot('.cache'), { recursive: true });
  for (let attempt = 0; ; attempt += 1) {
    const lock = tryLock(fromRoot('.cache/build.lock'));
    if (lock) return lock;
    if (attempt === 0) console.log('Waiting for another build in this folder…');
    await sleep(250, undefined, { signal: stop });
  }
}

async function build(target: Target, hash: string, stop: AbortSignal): Promise<void> {
  const startedAt = Date.now();
  const elapsed = (): string => `${Math.round((Date.now() - startedAt) / 1000)} s`;
  console.log(`Building ${target.title}…`);
  // Without its stamp, whatever an interruption leaves behind counts as stale.
  rmSync(fromRoot(target.stamp), { force: true });
  const progress = setInterval(() => console.log(`  still at it, ${elapsed()}`), PROGRESS_EVERY_MS);
  const succeeded = await runScript(`ops/build/${target.name}.ts`, [], {
    env: { NODE_ENV: 'production', ...offline() },
    stop,
    stopWith: 'SIGKILL',
  }).finally(() => clearInterval(progress));
  if (!succeeded) throw new StartupError(`The build of "${target.name}" failed.`);
  writeFileSync(fromRoot(target.stamp), hash);
  console.log(`  done in ${elapsed()}`);
}

/** Builds the named targets, or all, where their inputs have changed. Returns those it built. */
export async function buildStale(names: readonly string[], stop: AbortSignal): Promise<string[]> {
  const built: string[] = [];
  for (const target of names.length > 0 ? names.map(named) : unskipped()) {
    if (isBuilt(target, await target.hashInputs())) continue;
    const lock = await waitForTurn(stop);
    try {
      // Whoever held the lock may have built it meanwhile.
      const hash = await target.hashInputs();
      if (isBuilt(target, hash)) continue;
      await build(target, hash, stop);
      built.push(target.name);
    } finally {
      lock.release();
    }
  }
  return built;
}
