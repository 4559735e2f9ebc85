import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';
import { masterSecret } from './master-secret';

type Purpose =
  | 'fingerprint'
  | 'webhook'
  | 'device'
  | 'password'
  | 'second-factor'
  | 'recovery-code'
  | 'mail'
  | 'setup'
  | 'rate-limit'
  | 'instances'
  | `strapi-${string}`;

const IV_BYTES = 12;
const TAG_BYTES = 16;

/** One secret is stored, and each use gets its own key from it. */
export function keyFor(purpose: Purpose): string {
  return Buffer.from(hkdfSync('sha256', masterSecret(), 'mihenk', purpose, 32)).toString('hex');
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** What the database keeps of a random token, so that a copy of it opens nothing. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function sign(purpose: Purpose, text: string): string {
  return createHmac('sha256', keyFor(purpose)).update(text).digest('base64url');
}

export function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));
}

export function encrypt(purpose: Purpose, text: string): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv('aes-256-gcm', Buffer.from(keyFor(purpose), 'hex'), iv);
  const encrypted = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), encrypted]).toString('base64');
}

export function decrypt(purpose: Purpose, stored: string): string {
  const bytes = Buffer.from(stored, 'base64');
  const decipher = createDecipheriv(
    'aes-256-gcm',
    Buffer.from(keyFor(purpose), 'hex'),
    bytes.subarray(0, IV_BYTES),
    { authTagLength: TAG_BYTES },
  );
  decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
  return Buffer.concat([
    decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)),
    decipher.final(),
  ]).toString('utf8');
}
