import path from 'node:path';
import { buildStale } from '../build/build-stale';
import { runTool } from '../support/tools';
import { ensureChromium } from '../../tests/harness/ensure-chromium';

/** The system tests have a command of their own, and run here only when they are named. */
function vitest(args: string[], stop: AbortSignal): Promise<boolean> {
  const isChosen = args.some((arg) => arg.startsWith('--project') || arg.includes('system/'));
  const skipped = isChosen ? [] : ['--exclude=tests/system/**'];
  return runTool('vitest', ['run', ...skipped, ...args], { stop });
}

async function playwright(args: string[], stop: AbortSignal): Promise<boolean> {
  const env = { CHROME_PATH: await ensureChromium(stop) };
  return runTool('playwright', ['test', ...args], { env, stop });
}

function isBrowserTest(arg: string): boolean {
  return path.normalize(arg).split(path.sep).includes('browser') || arg.includes('.spec');
}

/** With no arguments, the unit, API and browser tests. Otherwise they go to the runner that their paths belong to. */
export async function main(args: string[], stop: AbortSignal): Promise<number> {
  if (args.length > 0) {
    return (await (args.some(isBrowserTest) ? playwright : vitest)(args, stop)) ? 0 : 1;
  }
  await buildStale([], stop);
  const passed = [await vitest([], stop), await playwright([], stop)];
  return passed.every(Boolean) ? 0 : 1;
}
