import { chromium, type Browser } from '@playwright/test';
import { freePort } from '../../../ops/support/ports';
import { createScratch } from '../../../ops/support/scratch';
import { CHROMIUM_FLAGS, findChromium } from '../../harness/chromium';
import { launch } from '../../harness/launch';

/** Set to Turkish, since an English browser is led away from the Turkish pages. */
const FLAGS = [...CHROMIUM_FLAGS, '--accept-lang=tr-TR'];

export async function startBrowser(): Promise<{ browser: Browser; stop(): Promise<void> }> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  return { browser, stop: () => browser.close() };
}

/** For timing a page. Playwright would attach to every tab, and its work would count as the page's. */
export async function startBareBrowser(): Promise<{ port: number; stop(): Promise<void> }> {
  const port = await freePort();
  const profile = await createScratch();
  const browser = launch([
    findChromium() ?? 'chromium',
    ...FLAGS,
    '--headless',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-extensions',
    '--disable-sync',
    `--remote-debugging-port=${port}`,
    `--user-data-dir=${profile.folder}`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    'about:blank',
  ]);
  await browser.waitForOutput('DevTools listening');
  return {
    port,
    async stop(): Promise<void> {
      await browser.kill();
      await profile.stop();
    },
  };
}
