import { execFileSync } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createScratch } from '../../ops/support/scratch';

export interface Certificate {
  file: string;
  keyFile: string;
}

function certificateIn(folder: string): Certificate {
  return { file: path.join(folder, 'fullchain.pem'), keyFile: path.join(folder, 'privkey.pem') };
}

/** A self-signed one for this machine. Node trusts it in processes that are started with `env`. */
export async function createCertificate(): Promise<{
  env: Record<string, string>;
  stop(): Promise<void>;
}> {
  const { folder, stop } = await createScratch();
  const { file, keyFile } = certificateIn(folder);
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost'.split(' ');
  const names = ['-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  execFileSync('openssl', [...request, ...names, '-keyout', keyFile, '-out', file], {
    stdio: 'pipe',
  });
  return { env: { NODE_EXTRA_CA_CERTS: file, TEST_CERTIFICATE_DIR: folder }, stop };
}

export function trustedCertificate(): Certificate {
  const folder = process.env.TEST_CERTIFICATE_DIR;
  if (!folder) throw new Error('There is no certificate: run this with `npm run test:cluster`.');
  return certificateIn(folder);
}

/** Chromium then accepts this one key, and checks every other certificate as usual. */
export function trustFlag({ file }: Certificate): string {
  const key = new X509Certificate(readFileSync(file)).publicKey;
  const hash = createHash('sha256').update(key.export({ type: 'spki', format: 'der' }));
  return `--ignore-certificate-errors-spki-list=${hash.digest('base64')}`;
}
