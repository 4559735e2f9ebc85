import { chromium, type Browser } from '@playwright/test';
import { freePort } from '../../support/ports';
import { findChromium } from '../../testing/chromium';

/** Set to Turkish, since an English browser is led away from the Turkish pages. */
export async function startBrowser(): Promise<{
  browser: Browser;
  port: number;
  stop(): Promise<void>;
}> {
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`, '--accept-lang=tr-TR', '--disable-quic'],
  });
  return { browser, port, stop: () => browser.close() };
}
