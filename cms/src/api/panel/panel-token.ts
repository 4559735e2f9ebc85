import type { Account } from '@mihenk/shared/contracts/account-fields';
import { lock, table, transaction } from '../../db/database';
import { MINUTE } from '../../db/time';
import { getAccountRow } from '../account/accounts';
import type { Session } from '../account/sessions';
import { panelRoleCode } from './panel-roles';

/** Less than the 30 minutes for which Strapi honours an access token. */
const REUSE_MS = 20 * MINUTE;

const tokens = new Map<string, Promise<string>>();

/** The panel's user has no password, and is found by its id, never by an address. */
function mirrorUser(account: Account): Promise<number> {
  return transaction(async () => {
    await lock(`panel user ${account.id}`);
    const users = strapi.db.query('admin::user');
    const role = await strapi.service('admin::role').findOne({ code: panelRoleCode(account.role) });
    const data = {
      email: account.email,
      firstname: account.fullName,
      isActive: true,
      roles: [role.id],
    };

    const linked = (await getAccountRow(account.id)).panel_user_id;
    if (linked !== null) {
      await users.update({ where: { id: linked }, data });
      return linked;
    }
    const { id }: { id: number } = await users.create({ data });
    await table('accounts').where({ id: account.id }).update({ panel_user_id: id });
    return id;
  });
}

async function issueToken({ id, account }: Session): Promise<string> {
  const sessions = strapi.sessionManager('admin');
  const refresh = await sessions.generateRefreshToken(String(await mirrorUser(account)), id, {
    type: 'session',
  });
  const access = await sessions.generateAccessToken(refresh.token);
  if ('error' in access) throw new Error(`Strapi gave no access token: ${access.error}`);
  return access.token;
}

/** Strapi's access token for one of our sessions. A change to the account gets a new one. */
export function panelToken(session: Session): Promise<string> {
  const key = `${session.id} ${session.account.updatedAt}`;
  let token = tokens.get(key);
  if (!token) {
    token = issueToken(session);
    tokens.set(key, token);
    token.catch(() => tokens.delete(key));
    setTimeout(() => tokens.delete(key), REUSE_MS).unref();
  }
  return token;
}
