import { ensureChromium } from '../testing/ensure-chromium';
import { vitestOnPostgres } from '../testing/vitest-on-postgres';

/** The tests that need PostgreSQL, an S3 server or nginx. */
export async function main(args: string[], stop: AbortSignal): Promise<number> {
  const env = { CHROME_PATH: await ensureChromium(stop) };
  return vitestOnPostgres(['--config=ops/cluster/vitest.config.ts', ...args], env, stop);
}
