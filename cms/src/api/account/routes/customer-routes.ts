import { colleagues } from '@mihenk/shared/contracts/colleagues';
import { customers } from '@mihenk/shared/contracts/customers';
import { route } from '../../../http/route';
import { getAccount } from '../accounts';
import { likelyOrganizations } from '../likely-organizations';
import { countCustomers, listColleagues, listCustomers } from '../list-accounts';
import { approveCustomer, rejectCustomer } from '../operations/decide-registration';
import { editCustomer } from '../operations/edit-account';
import { inviteColleague, inviteCustomer } from '../operations/invite-customer';
import { resetTwoFactor } from '../operations/manage-two-factor';
import { removeAccount, removeColleague } from '../operations/remove-account';
import { sendAccessLink } from '../operations/send-access-link';

export const customerRoutes = [
  route(customers.list, 'customers.manage', ({ query }) => listCustomers(query)),
  // Ahead of `get`, whose `:id` would match it.
  route(customers.counts, 'customers.manage', countCustomers),
  route(customers.get, 'customers.manage', ({ params }) => getAccount(params.id, 'customer')),
  route(customers.invite, 'customers.manage', inviteCustomer),
  route(customers.update, 'customers.manage', ({ params, body }) => editCustomer(params.id, body)),
  route(customers.remove, 'customers.manage', ({ params }) => removeAccount(params.id, 'customer')),
  route(customers.likelyOrganizations, 'customers.manage', ({ params }) =>
    likelyOrganizations(params.id),
  ),
  route(customers.approve, 'customers.manage', approveCustomer),
  route(customers.reject, 'customers.manage', ({ params }) => rejectCustomer(params.id)),
  route(customers.sendAccessLink, 'customers.manage', ({ user, params }) =>
    sendAccessLink(user, params.id, 'customer'),
  ),
  route(customers.resetTwoFactor, 'users.manage', ({ user, params }) =>
    resetTwoFactor(user, params.id, 'customer'),
  ),

  route(colleagues.list, 'colleagues.manage', ({ user, query }) => listColleagues(user, query)),
  route(colleagues.invite, 'colleagues.manage', inviteColleague),
  route(colleagues.remove, 'colleagues.manage', ({ user, params }) =>
    removeColleague(user, params.id),
  ),
];
