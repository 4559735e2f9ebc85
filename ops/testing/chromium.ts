import { chromium } from '@playwright/test';
import { StartupError } from '../../cms/src/runtime/startup-error';
import { run } from '../support/processes';
import { findProgram, isProgram } from '../support/programs';
import { runTool } from '../support/tools';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export function findChromium(): string | undefined {
  const named = process.env.CHROME_PATH;
  if (!named) return findProgram(NAMES) ?? [ON_MACOS, chromium.executablePath()].find(isProgram);
  if (isProgram(named)) return named;
  throw new StartupError(`CHROME_PATH must be the path of a browser, and "${named}" is not.`);
}

async function installFromApt(stop: AbortSignal): Promise<void> {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return;
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, stop };
  await run('apt-get', ['update', '-qq'], options);
  await run('apt-get', ['install', '-qqy', '--no-install-recommends', 'chromium'], options);
}

async function installFromPlaywright(stop: AbortSignal): Promise<void> {
  await runTool('playwright', ['install', '--no-shell', 'chromium'], { stop });
}

export async function ensureChromium(stop: AbortSignal): Promise<string> {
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
