import { auth } from '@mihenk/shared/contracts/auth';
import { registration } from '@mihenk/shared/contracts/registration';
import { twoFactor } from '@mihenk/shared/contracts/two-factor';
import { can } from '@mihenk/shared/permissions';
import { route } from '../../../http/route';
import { config } from '../../../runtime/current-config';
import { asCurrentUser } from '../authorize';
import { answerChallenge } from '../operations/answer-challenge';
import { isSetupNeeded, setUp } from '../operations/first-admin';
import { confirmEmail, register } from '../operations/register';
import { forgotPassword } from '../operations/send-access-link';
import { inspectLink, setPasswordByLink } from '../operations/set-password';
import { signIn } from '../operations/sign-in';
import { signOut } from '../operations/sign-out';
import { findSession } from '../sessions';

export const authRoutes = [
  route(auth.session, 'public', async ({ http }) => {
    const session = await findSession(http);
    return {
      user: session ? await asCurrentUser(session.account) : null,
      setupNeeded: !session && (await isSetupNeeded()),
      maxUploadMb:
        session && can(session.account.role, 'documents.manage') ? config().maxUploadMb : undefined,
      ...(session && { publicUrl: config().publicUrl, timeZone: config().timeZone }),
    };
  }),
  route(auth.me, 'account.own', async ({ user }) => ({ user: await asCurrentUser(user) })),
  route(auth.setup, 'public', setUp),
  route(auth.login, 'public', signIn),
  route(twoFactor.verify, 'public', answerChallenge),
  route(auth.logout, 'public', ({ http }) => signOut(http)),
  route(registration.register, 'public', register),
  route(auth.confirmEmail, 'public', ({ body, address }) => confirmEmail(body.token, address)),
  route(auth.forgotPassword, 'public', ({ body, address }) => forgotPassword(body.email, address)),
  route(auth.inspectLink, 'public', ({ body, address }) => inspectLink(body.token, address)),
  route(auth.resetPassword, 'public', (call) => setPasswordByLink('reset', call)),
  route(auth.acceptInvitation, 'public', (call) => setPasswordByLink('invitation', call)),
];
