import { createCertificate } from '../../tests/harness/certificate';
import { ensureChromium } from '../../tests/harness/ensure-chromium';
import { vitestOnPostgres } from '../../tests/harness/vitest/on-postgres';

/** The tests that need PostgreSQL, an S3 server or nginx. */
export async function main(args: string[], stop: AbortSignal): Promise<number> {
  const chromium = await ensureChromium(stop);
  // Node reads further certificates only as it starts, so the tests cannot make their own.
  const certificate = await createCertificate();
  const env = { CHROME_PATH: chromium, ...certificate.env };
  return vitestOnPostgres(['--project=cluster', ...args], env, stop).finally(certificate.stop);
}
