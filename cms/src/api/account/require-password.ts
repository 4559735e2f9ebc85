import { Refusal } from '@mihenk/shared/errors';
import { fromNow, MINUTE } from '../../db/time';
import { getAccountRow } from './accounts';
import { verifyPassword } from './hashing';
import type { Session } from './sessions';
import { proofThrottle } from './throttles';

const FRESH_MS = 10 * MINUTE;

export async function requirePassword(
  { account }: Session,
  field: string,
  password: string,
  address: string,
): Promise<void> {
  const stored = (await getAccountRow(account.id)).password;
  if (!(await verifyPassword(stored, password, proofThrottle('password', account.id, address)))) {
    throw Refusal.at(field, 'password_wrong');
  }
}

/** Keeps whoever finds a browser left open from changing its owner's second factor. */
export async function requireFreshProof(
  session: Session,
  password: string | undefined,
  address: string,
): Promise<void> {
  if (password !== undefined) return requirePassword(session, 'password', password, address);
  if (session.signedInAt < fromNow(-FRESH_MS)) throw Refusal.at('password', 'password_needed');
}
