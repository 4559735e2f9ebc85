import { mkdir } from 'node:fs/promises';
import type { Role } from '@mihenk/shared/permissions';
import { ADMIN, PORTAL } from '@mihenk/shared/urls';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { fromRoot } from '../support/root';
import { CHROMIUM_FLAGS } from '../../tests/harness/chromium';
import { signIn } from '../../tests/harness/client';
import { startDemo } from '../../tests/harness/demo';
import { ensureChromium } from '../../tests/harness/ensure-chromium';
import { hideTodaysPopup, siteIsLive } from '../../tests/harness/site';

const SHOTS: { name: string; path: string; role?: Role }[] = [
  { name: 'site', path: '/en' },
  { name: 'portal', path: PORTAL.equipment, role: 'customer' },
  { name: 'admin', path: ADMIN.documents, role: 'manager' },
];

/** Makes the README's pictures in `docs/images`, from the demo. */
export async function main(_args: string[], stop: AbortSignal): Promise<void> {
  const executablePath = await ensureChromium(stop);
  await mkdir(fromRoot('docs/images'), { recursive: true });
  const demo = await startDemo();
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  try {
    const admin = await signIn(demo.url, demo.logins.admin);
    await hideTodaysPopup(admin);
    await siteIsLive(admin);
    for (const { name, path, role } of SHOTS) {
      const viewport = { width: 1440, height: 900 };
      const page = await browser.newPage({ baseURL: demo.url, locale: 'en-GB', viewport });
      if (role) await page.request.post('/api/auth/login', { data: demo.logins[role] });
      await page.goto(path);
      await page.getByRole('heading', { level: 1 }).waitFor();
      await page.locator('[aria-busy="true"]').first().waitFor({ state: 'detached' });
      const picture = sharp(await page.screenshot({ animations: 'disabled' }));
      await picture.webp({ quality: 85 }).toFile(fromRoot(`docs/images/${name}.webp`));
      await page.close();
    }
  } finally {
    await browser.close();
    await demo.stop();
  }
}
