import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { RUNNING } from '../cli/announcements';
import { LAUNCHER } from '../support/root';

export interface Supervisor {
  /** Calls that come while it is stopping count as one. */
  restart(): void;
  stop(): Promise<void>;
}

/** Keeps one server running. Each start builds what is stale; a failed one waits for the next. */
export function superviseServer(env: NodeJS.ProcessEnv, onRunning: () => void): Supervisor {
  let server: ChildProcess | undefined;
  let ended: Promise<unknown> = Promise.resolve();
  let state: 'running' | 'restarting' | 'stopped' = 'running';

  function start(): void {
    const child = spawn(process.execPath, [LAUNCHER, 'start'], {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    state = 'running';
    server = child;
    ended = once(child, 'exit');
    if (!child.stdout) return;
    createInterface(child.stdout).on('line', (line) => {
      console.log(line);
      if (line === RUNNING) onRunning();
    });
  }

  function end(): Promise<unknown> {
    server?.kill('SIGTERM');
    return ended;
  }

  start();
  return {
    restart(): void {
      if (state !== 'running') return;
      state = 'restarting';
      void end().then(() => state === 'restarting' && start());
    },
    async stop(): Promise<void> {
      state = 'stopped';
      await end();
    },
  };
}
