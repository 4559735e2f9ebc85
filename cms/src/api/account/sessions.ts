import { randomUUID } from 'node:crypto';
import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { Page } from '@mihenk/shared/contracts/list';
import type { OpenSession } from '@mihenk/shared/contracts/profile';
import { isStaff } from '@mihenk/shared/permissions';
import type { Context } from 'koa';
import { db, table } from '../../db/database';
import { pageOfRows } from '../../db/listing';
import { readPrepared } from '../../db/read-prepared';
import { DAY, fromNow, HOUR, MINUTE, now } from '../../db/time';
import { clientAddress } from '../../http/client-address';
import { readCookie, writeCookie } from '../../http/cookies';
import { config } from '../../runtime/current-config';
import { hashToken, randomToken } from '../../runtime/secret';
import { presentAccount, withUser, type JoinedAccount } from './accounts';

export const SESSION_COOKIE = 'session';

/** A `challenge` has passed the password and opens nothing but the second-factor check. */
type Stage = 'challenge' | 'open';

interface SessionRow {
  id: string;
  account_id: string;
  token_hash: string;
  stage: Stage;
  address: string;
  user_agent: string;
  created_at: string;
  last_seen_at: string;
  expires_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    sessions: SessionRow;
  }
}

export interface Session {
  id: string;
  signedInAt: string;
  account: Account;
}

function lifeOf(account: Account, stage: Stage): { idle: number; total: number } {
  if (stage === 'challenge') return { idle: 5 * MINUTE, total: 5 * MINUTE };
  return isStaff(account.role)
    ? { idle: 4 * HOUR, total: 12 * HOUR }
    : { idle: 7 * DAY, total: 30 * DAY };
}

export async function endSessionOfCookie(http: Context): Promise<void> {
  const token = readCookie(http, SESSION_COOKIE);
  if (token)
    await table('sessions')
      .where({ token_hash: hashToken(token) })
      .delete();
}

/** Always a new token: whatever the browser held before is ended, never raised to more rights. */
export async function startSession(http: Context, account: Account, stage: Stage): Promise<void> {
  const token = randomToken();
  const life = lifeOf(account, stage);
  await endSessionOfCookie(http);
  await table('sessions').insert({
    id: randomUUID(),
    account_id: account.id,
    token_hash: hashToken(token),
    stage,
    address: clientAddress(http.req, config().trustProxy),
    user_agent: http.get('User-Agent').slice(0, 300),
    created_at: now(),
    last_seen_at: now(),
    expires_at: fromNow(life.idle),
  });
  writeCookie(http, SESSION_COOKIE, token, life.total);
}

type AccountWithSession = JoinedAccount &
  Record<'session_id' | 'signed_in_at' | 'last_seen_at', string>;

/** Written once: every request needs it, and Knex takes longer over it than the database does. */
let sessionSql: string | undefined;

function writeSessionSql(): string {
  return withUser()
    .join('sessions', 'sessions.account_id', 'accounts.id')
    .whereRaw('sessions.token_hash = ? and sessions.stage = ? and sessions.expires_at > ?', [
      '',
      '',
      '',
    ])
    .select(
      { session_id: 'sessions.id', signed_in_at: 'sessions.created_at' },
      'sessions.last_seen_at',
    )
    .toSQL().sql;
}

/** Reads the account afresh, so that a change to it holds from the next request on. */
export async function findSession(
  http: Context,
  stage: Stage = 'open',
): Promise<Session | undefined> {
  const token = readCookie(http, SESSION_COOKIE);
  if (!token) return undefined;
  const [row] = await readPrepared<AccountWithSession>(
    db().raw((sessionSql ??= writeSessionSql()), [hashToken(token), stage, now()]),
  );
  const account = row && presentAccount(row);
  if (!account?.isActive || !account.isApproved || !row) return undefined;

  // At most once a minute, or every read would be a write.
  if (row.last_seen_at < fromNow(-MINUTE)) {
    const { idle, total } = lifeOf(account, stage);
    const left = Date.parse(row.signed_in_at) + total - Date.now();
    await table('sessions')
      .where({ id: row.session_id })
      .update({ last_seen_at: now(), expires_at: fromNow(Math.min(idle, left)) });
  }
  return { id: row.session_id, signedInAt: row.signed_in_at, account };
}

export async function endSessionsOf(accountId: string, except?: Session): Promise<void> {
  await table('sessions')
    .where({ account_id: accountId })
    .whereNot({ id: except?.id ?? '' })
    .delete();
}

export function listSessions(
  current: Session,
  paging: { page: number; pageSize: number },
): Promise<Page<OpenSession>> {
  const query = table('sessions')
    .where({ account_id: current.account.id, stage: 'open' })
    .where('expires_at', '>', now())
    .orderBy('created_at', 'desc')
    .orderBy('id');
  return pageOfRows(query, paging, (row: SessionRow) => ({
    id: row.id,
    isCurrent: row.id === current.id,
    address: row.address,
    userAgent: row.user_agent,
    createdAt: row.created_at,
    lastSeenAt: row.last_seen_at,
  }));
}
