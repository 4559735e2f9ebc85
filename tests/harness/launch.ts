import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { signalGroup } from '../../ops/support/processes';
import { ROOT } from '../../ops/support/root';
import { waitFor } from './wait';

export type Variables = Record<string, string | undefined>;

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface Launch {
  child: ChildProcess;
  /** Standard output and error, as they came. */
  output(): string;
  /** Fails, showing the output, if the process ends without having printed this. */
  waitForOutput(text: string, timeoutMs?: number): Promise<void>;
  /** Settles once the process, and every child that shares its output, has ended. */
  exited: Promise<Exit>;
  /** Ends the process and its children with no chance to clean up. */
  kill(): Promise<Exit>;
}

/** Nothing else is inherited: neither a developer's DATABASE_URL nor a test runner's modes. */
const INHERITED = ['PATH', 'HOME', 'TMPDIR', 'LANG', 'SystemRoot', 'MIHENK_SKIP_BUILD'];

export interface LaunchOptions {
  env?: Variables;
  cwd?: string;
}

/** Starts a program in a process group of its own and records what it prints. */
export function launch(
  [command = '', ...args]: readonly string[],
  { env, cwd = ROOT }: LaunchOptions = {},
): Launch {
  const child = spawn(command, args, {
    cwd,
    env: { ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])), ...env },
    // The launcher stops when this channel closes, so a killed test run leaves no server behind.
    stdio: ['ignore', 'pipe', 'pipe', command === process.execPath ? 'ipc' : 'ignore'],
    detached: true,
  });
  let output = '';
  let ended = false;
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  const exited = once(child, 'close')
    .then(([code, signal]): Exit => ({ code, signal }))
    .finally(() => (ended = true));

  return {
    child,
    exited,
    output: () => output,
    async waitForOutput(text, timeoutMs = 600_000): Promise<void> {
      await waitFor(`"${text}"`, () => ended || output.includes(text), { timeoutMs }).catch(
        () => undefined,
      );
      if (!output.includes(text)) throw new Error(`"${text}" was never printed:\n${output}`);
    },
    kill(): Promise<Exit> {
      if (!ended) signalGroup(child, 'SIGKILL');
      return exited;
    },
  };
}
