import { chromium } from '@playwright/test';
import { findProgram, isProgram } from '../../ops/support/programs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export const CHROMIUM_FLAGS = [
  '--disable-quic',
  // Where there is no GPU, Chromium would spend the CPU's time on imitating one.
  '--disable-gpu',
  // Each new window would load its unseen address bar as web pages, for a second of CPU time.
  // The spare renderer that each test's browser would start is never used.
  // This replaces Playwright's list, so the last three, which tests rely on, are from there.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess,PaintHolding,HttpsUpgrades,AvoidUnnecessaryBeforeUnloadCheckSync',
];

export function findChromium(): string | undefined {
  return (
    process.env.CHROME_PATH ||
    findProgram(NAMES) ||
    [ON_MACOS, chromium.executablePath()].find(isProgram)
  );
}

/** Chromium without its windows and PDF viewer, which Debian installs beside it. It needs less CPU. */
export function findHeadlessShell(): string | undefined {
  return [`${findChromium()}-headless-shell`].find(isProgram);
}
