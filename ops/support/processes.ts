import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { LAUNCHER, ROOT } from './root';

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  stop?: AbortSignal;
  /** What the child and its descendants are sent on `stop`. */
  stopWith?: NodeJS.Signals;
}

const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Signals a detached child together with everything that it started. */
export function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

async function succeeds(
  command: string,
  args: string[],
  channel: 'ipc' | 'ignore',
  { cwd = ROOT, env, stop, stopWith = 'SIGINT' }: RunOptions,
): Promise<boolean> {
  stop?.throwIfAborted();
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'inherit', 'inherit', channel],
    detached: HAS_PROCESS_GROUPS && stop !== undefined,
  });
  const end = (): void => signalGroup(child, stopWith);
  stop?.addEventListener('abort', end);
  try {
    const [code] = await once(child, 'exit');
    stop?.throwIfAborted();
    return code === 0;
  } finally {
    stop?.removeEventListener('abort', end);
  }
}

/** Runs a program on this terminal and tells whether it succeeded. Throws once stopped. */
export function run(command: string, args: string[], options: RunOptions = {}): Promise<boolean> {
  return succeeds(command, args, 'ignore', options);
}

/** The same for the `main` of a TypeScript file, which also stops if this process is killed. */
export function runScript(
  file: string,
  args: string[],
  options: RunOptions = {},
): Promise<boolean> {
  return succeeds(process.execPath, [LAUNCHER, 'run', file, ...args], 'ipc', options);
}

export async function whenStopped(stop: AbortSignal): Promise<void> {
  if (!stop.aborted) await once(stop, 'abort');
}
