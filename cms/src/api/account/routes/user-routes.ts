import { users } from '@mihenk/shared/contracts/users';
import { route } from '../../../http/route';
import { getAccount } from '../accounts';
import { listStaff } from '../list-accounts';
import { createStaff } from '../operations/create-staff';
import { editStaff } from '../operations/edit-account';
import { resetTwoFactor } from '../operations/manage-two-factor';
import { removeAccount } from '../operations/remove-account';
import { sendAccessLink } from '../operations/send-access-link';

export const userRoutes = [
  route(users.list, 'users.manage', ({ query }) => listStaff(query)),
  route(users.create, 'users.manage', createStaff),
  route(users.get, 'users.manage', ({ params }) => getAccount(params.id, 'staff')),
  route(users.update, 'users.manage', ({ session, params, body }) =>
    editStaff(session, params.id, body),
  ),
  route(users.remove, 'users.manage', ({ params }) => removeAccount(params.id, 'staff')),
  route(users.sendAccessLink, 'users.manage', ({ user, params }) =>
    sendAccessLink(user, params.id, 'staff'),
  ),
  route(users.resetTwoFactor, 'users.manage', ({ user, params }) =>
    resetTwoFactor(user, params.id, 'staff'),
  ),
];
