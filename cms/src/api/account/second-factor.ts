import { randomInt } from 'node:crypto';
import { fold } from '@mihenk/shared/text/fold';
import { table } from '../../db/database';
import { countOf } from '../../db/listing';
import { decrypt, sign } from '../../runtime/secret';
import { getAccountRow } from './accounts';
import { acceptedStep } from './totp';

declare module 'knex/types/tables' {
  interface Tables {
    recovery_codes: { code_hash: string; account_id: string };
  }
}

const RECOVERY_CODES = 10;
const RECOVERY_ALPHABET = '23456789abcdefghjkmnpqrstvwxyz';

/** Keyed with the server's secret, so a copy of the database gives nothing to guess against. */
function hashRecoveryCode(accountId: string, typed: string): string {
  return sign('recovery-code', `${accountId} ${fold(typed).replace(/[^a-z0-9]/g, '')}`);
}

function newRecoveryCode(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => RECOVERY_ALPHABET[randomInt(RECOVERY_ALPHABET.length)]).join(
      '',
    );
  return [group(), group(), group(), group()].join('-');
}

export async function replaceRecoveryCodes(accountId: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, newRecoveryCode);
  await table('recovery_codes').where({ account_id: accountId }).delete();
  await table('recovery_codes').insert(
    codes.map((code) => ({ account_id: accountId, code_hash: hashRecoveryCode(accountId, code) })),
  );
  return codes;
}

export function countRecoveryCodes(accountId: string): Promise<number> {
  return countOf(table('recovery_codes').where({ account_id: accountId }));
}

export async function spendRecoveryCode(accountId: string, typed: string): Promise<boolean> {
  return (
    (await table('recovery_codes')
      .where({ code_hash: hashRecoveryCode(accountId, typed) })
      .delete()) > 0
  );
}

/** Within `changingAccounts`, where two requests with one code cannot both find it unused. */
export async function spendCode(accountId: string, code: string): Promise<boolean> {
  const { totp_secret, totp_last_step } = await getAccountRow(accountId);
  const step = totp_secret
    ? acceptedStep(decrypt('second-factor', totp_secret), code, totp_last_step)
    : undefined;
  if (step === undefined) return false;
  await table('accounts').where({ id: accountId }).update({ totp_last_step: step });
  return true;
}

export async function removeSecondFactor(accountId: string): Promise<void> {
  await table('accounts')
    .where({ id: accountId })
    .update({ totp_secret: null, totp_enabled_at: null, totp_last_step: null });
  await table('recovery_codes').where({ account_id: accountId }).delete();
}
