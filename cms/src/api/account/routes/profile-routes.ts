import { profile } from '@mihenk/shared/contracts/profile';
import { twoFactor } from '@mihenk/shared/contracts/two-factor';
import { route } from '../../../http/route';
import { asCurrentUser } from '../authorize';
import { editProfile } from '../operations/edit-account';
import {
  disableTwoFactor,
  enableTwoFactor,
  renewRecoveryCodes,
  setUpTwoFactor,
} from '../operations/manage-two-factor';
import { changePassword } from '../operations/set-password';
import { signOutElsewhere, signOutSession } from '../operations/sign-out';
import { countRecoveryCodes } from '../second-factor';
import { listSessions } from '../sessions';

export const profileRoutes = [
  route(profile.update, 'account.own', async ({ user, body }) =>
    asCurrentUser(await editProfile(user.id, body)),
  ),
  route(profile.changePassword, 'account.own', changePassword),
  route(profile.listSessions, 'account.own', ({ session, query }) => listSessions(session, query)),
  route(profile.endSession, 'account.own', ({ session, params }) =>
    signOutSession(session, params.id),
  ),
  route(profile.endOtherSessions, 'account.own', ({ session }) => signOutElsewhere(session)),
  route(twoFactor.setup, 'account.own', setUpTwoFactor),
  route(twoFactor.enable, 'account.own', enableTwoFactor),
  route(twoFactor.disable, 'account.own', disableTwoFactor),
  route(twoFactor.renewRecoveryCodes, 'account.own', renewRecoveryCodes),
  route(twoFactor.countRecoveryCodes, 'account.own', async ({ user }) => ({
    remaining: await countRecoveryCodes(user.id),
  })),
];
