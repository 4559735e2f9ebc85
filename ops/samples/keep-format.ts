import { mkdir, writeFile } from 'node:fs/promises';
import { TOTP } from 'otpauth';
import { MIGRATIONS } from '../../cms/src/db/migrations';
import { run } from '../support/processes';
import { fromRoot, LAUNCHER } from '../support/root';
import { bodyOf, signIn } from '../testing/client';
import { startDemo } from '../testing/demo';
import { readHoldings } from '../testing/holdings';

const NOTE = 'Sample data, with passwords and a secret that open nothing else.';

/** Keeps a backup of the demo in today's format, which every later release has to open. */
export async function main(_args: string[], stop: AbortSignal): Promise<number> {
  const base = fromRoot(`cms/test/formats/${MIGRATIONS.length}`);
  await mkdir(fromRoot('cms/test/formats'), { recursive: true });
  const { url, dataDir, logins, ...demo } = await startDemo();
  try {
    const manager = await signIn(url, logins.manager);
    const { base32 } = await bodyOf(manager.post<{ base32: string }>('/api/auth/2fa/setup'));
    const token = new TOTP({ secret: base32 }).generate();
    await bodyOf(manager.post('/api/auth/2fa/enable', { token }));

    const holdings = await readHoldings(await signIn(url, logins.admin));
    const facts = { note: NOTE, logins, base32, holdings };
    await writeFile(`${base}.json`, `${JSON.stringify(facts)}\n`);
    const env = { DATA_DIR: dataDir, DATABASE_URL: '' };
    const args = [LAUNCHER, 'backup', `${base}.tar`];
    return (await run(process.execPath, args, { env, stop })) ? 0 : 1;
  } finally {
    await demo.stop();
  }
}
