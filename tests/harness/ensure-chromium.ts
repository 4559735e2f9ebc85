import { StartupError } from '../../cms/src/runtime/startup-error';
import { run } from '../../ops/support/processes';
import { findProgram, isProgram } from '../../ops/support/programs';
import { runTool } from '../../ops/support/tools';
import { findChromium } from './chromium';

async function installFromApt(stop: AbortSignal): Promise<void> {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return;
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, stop };
  await run('apt-get', ['update', '-qq'], options);
  // One at a time, because not every distribution has the second.
  for (const name of ['chromium', 'chromium-headless-shell'])
    await run('apt-get', ['install', '-qqy', '--no-install-recommends', name], options);
}

async function installFromPlaywright(stop: AbortSignal): Promise<void> {
  await runTool('playwright', ['install', '--no-shell', 'chromium'], { stop });
}

export async function ensureChromium(stop: AbortSignal): Promise<string> {
  const named = process.env.CHROME_PATH;
  if (named && !isProgram(named)) {
    throw new StartupError(`CHROME_PATH must be the path of a browser, and "${named}" is not.`);
  }
  for (const install of [installFromApt, installFromPlaywright]) {
    if (findChromium()) break;
    console.log('No Chromium was found. Trying to install one…');
    await install(stop);
  }
  const found = findChromium();
  if (found) return found;
  throw new StartupError(
    'The browser tests need Chromium or Chrome: install one (on Debian, "sudo apt-get install chromium"), or set CHROME_PATH.',
  );
}
