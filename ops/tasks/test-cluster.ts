import { createCertificate } from '../testing/certificate';
import { ensureChromium } from '../testing/ensure-chromium';
import { vitestOnPostgres } from '../testing/vitest-on-postgres';

/** The tests that need PostgreSQL, an S3 server or nginx. */
export async function main(args: string[], stop: AbortSignal): Promise<number> {
  const chromium = await ensureChromium(stop);
  // Node reads further certificates only as it starts, so the tests cannot make their own.
  const certificate = await createCertificate();
  const env = { CHROME_PATH: chromium, ...certificate.env };
  return vitestOnPostgres(['--config=ops/cluster/vitest.config.ts', ...args], env, stop).finally(
    certificate.stop,
  );
}
