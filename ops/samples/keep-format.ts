import { mkdir, writeFile } from 'node:fs/promises';
import { TOTP } from 'otpauth';
import { MIGRATIONS } from '../../cms/src/db/migrations';
import { run } from '../support/processes';
import { fromRoot, LAUNCHER } from '../support/root';
import { bodyOf, signIn } from '../../tests/harness/client';
import { startDemo } from '../../tests/harness/demo';
import { readHoldings } from '../../tests/harness/holdings';

const NOTE = 'Sample data, with passwords and a secret that open nothing else.';

/** Keeps a backup of the demo in today's format, which every later release has to open. */
export async function main(_args: string[], stop: AbortSignal): Promise<number> {
  const base = fromRoot(`tests/api/formats/${MIGRATIONS.length}`);
  await mkdir(fromRoot('tests/api/formats'), { recursive: true });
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
