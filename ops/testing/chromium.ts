import { chromium } from '@playwright/test';
import { findProgram, isProgram } from '../support/programs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const ON_MACOS = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export function findChromium(): string | undefined {
  return (
    process.env.CHROME_PATH ||
    findProgram(NAMES) ||
    [ON_MACOS, chromium.executablePath()].find(isProgram)
  );
}
