import { runTool } from '../support/tools';

/** The tests of the launcher, the command line, kills and restores, on SQLite. */
export async function main(args: string[], stop: AbortSignal): Promise<number> {
  return (await runTool('vitest', ['run', '--project=system', ...args], { stop })) ? 0 : 1;
}
