import { existsSync } from 'node:fs';
import { normalizeEmail } from '@mihenk/shared/text/email';
import { withUser, type JoinedAccount } from '../api/account/accounts';
import { issueLink, voidLinks } from '../api/account/links';
import { removeSecondFactor } from '../api/account/second-factor';
import { endSessionsOf } from '../api/account/sessions';
import { changingAccounts } from '../api/account/write-account';
import { recordAudit } from '../api/audit/record-audit';
import { db } from '../db/database';
import { requireCurrentData } from '../db/migrate';
import type { Config } from '../runtime/config';
import { dataPath, setConfig } from '../runtime/current-config';
import { StartupError } from '../runtime/startup-error';
import { createCms } from '../strapi/create-strapi';

export interface AdminReset {
  email: string;
  url: string;
}

/** With no address given it is the owner: the active admin who has been here longest. */
async function chooseAdmin(typed: string | undefined): Promise<JoinedAccount> {
  const admins: JoinedAccount[] = await withUser()
    .where('roles.type', 'admin')
    .orderBy(['users.blocked', 'accounts.created_at']);
  if (admins.length === 0)
    throw new StartupError('There is no admin yet. "mihenk start" prints the setup link.');
  const chosen = admins.find(({ email }) => typed === undefined || email === normalizeEmail(typed));
  if (chosen) return chosen;
  throw new StartupError(
    `${typed} is not an admin. The admins are: ${admins.map(({ email }) => email).join(', ')}`,
  );
}

async function recover(typed: string | undefined): Promise<AdminReset> {
  const { id, user_id, email } = await chooseAdmin(typed);
  await db()('up_users').where({ id: user_id }).update({ blocked: false });
  await removeSecondFactor(id);
  await endSessionsOf(id);
  await voidLinks(id);
  await recordAudit('account.recovered', id);
  return { email, url: (await issueLink(id, 'reset', false)).url };
}

/** Uses only Strapi's connection and boots nothing, so it can run beside the server. */
export async function resetAdmin(config: Config, email: string | undefined): Promise<AdminReset> {
  setConfig(config);
  // Strapi's folder is there once a server has started, whether or not the secret is a file.
  if (!existsSync(dataPath(config.secret ? 'strapi' : 'secret'))) {
    throw new StartupError(
      `${config.dataDir} holds no Mihenk data. Set DATA_DIR as for "mihenk start".`,
    );
  }
  const cms = createCms();
  try {
    await requireCurrentData();
    return await changingAccounts(() => recover(email));
  } finally {
    await cms.db.connection.destroy();
  }
}
