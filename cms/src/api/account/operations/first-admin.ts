import type { Account, CurrentUser } from '@mihenk/shared/contracts/account-fields';
import type { auth } from '@mihenk/shared/contracts/auth';
import { email as emailField } from '@mihenk/shared/contracts/fields';
import { describeProblem, Refusal } from '@mihenk/shared/errors';
import { DEFAULT_LANGUAGE } from '@mihenk/shared/language';
import { passwordProblem } from '@mihenk/shared/passwords';
import { APP } from '@mihenk/shared/urls';
import { readStoredValue, writeStoredValue } from '../../../db/stored-values';
import type { Call } from '../../../http/route';
import { config, publicLink } from '../../../runtime/current-config';
import { decrypt, encrypt, randomToken, sameSecret } from '../../../runtime/secret';
import { StartupError } from '../../../runtime/startup-error';
import { recordAudit } from '../../audit/record-audit';
import { withUser } from '../accounts';
import { hashPassword } from '../hashing';
import { linkUsesFromAddress } from '../throttles';
import { changingAccounts, insertAccount } from '../write-account';
import { completeSignIn } from './sign-in';

const SETUP_TOKEN = 'setup-token';

export async function isSetupNeeded(): Promise<boolean> {
  return !(await withUser().where('roles.type', 'admin').first());
}

async function insertFirstAdmin(
  fields: Pick<Account, 'email' | 'fullName' | 'language'>,
  passwordHash: string,
): Promise<Account> {
  if (!(await isSetupNeeded())) throw new Refusal('already_set_up');
  const admin = await insertAccount({ ...fields, role: 'admin', passwordHash });
  await recordAudit('account.created', admin.id, { role: 'admin' });
  return admin;
}

async function createFromEnvironment(typed: { email: string; password: string }): Promise<void> {
  const email = emailField.safeParse(typed.email).data;
  if (!email) throw new StartupError('ADMIN_EMAIL is not an e-mail address.');
  const problem = passwordProblem(typed.password, 'admin');
  if (problem)
    throw new StartupError(`ADMIN_PASSWORD is too weak. ${describeProblem(problem, 'en')}.`);
  const passwordHash = await hashPassword(typed.password);
  const fields = { email, fullName: 'Sistem Yöneticisi', language: DEFAULT_LANGUAGE };
  await changingAccounts(() => insertFirstAdmin(fields, passwordHash)).catch((error: unknown) => {
    throw error instanceof Refusal ? new StartupError(`ADMIN_EMAIL: ${error.message}.`) : error;
  });
}

/** Gives the setup link while there is no admin. It is the same at every start until it is used. */
export async function prepareFirstAdmin(): Promise<string | undefined> {
  if (!(await isSetupNeeded())) return undefined;
  const { firstAdmin } = config();
  if (firstAdmin) {
    await createFromEnvironment(firstAdmin);
    return undefined;
  }
  const stored = await readStoredValue(SETUP_TOKEN);
  const token = stored ? decrypt('setup', stored) : randomToken();
  await writeStoredValue(SETUP_TOKEN, encrypt('setup', token));
  return publicLink(`${APP.setup}?token=${token}`);
}

export async function setUp({
  body,
  http,
  address,
  language,
}: Call<typeof auth.setup, 'public'>): Promise<{ user: CurrentUser }> {
  await linkUsesFromAddress.spend(address);
  if (!(await isSetupNeeded())) throw new Refusal('already_set_up');
  const stored = await readStoredValue(SETUP_TOKEN);
  if (!stored || !sameSecret(body.token, decrypt('setup', stored)))
    throw new Refusal('link_invalid');

  const passwordHash = await hashPassword(body.password);
  const fields = {
    email: body.email,
    fullName: body.fullName,
    language: body.language ?? language,
  };
  return changingAccounts(async () =>
    completeSignIn(http, await insertFirstAdmin(fields, passwordHash)),
  );
}
