import type { ReactNode } from 'react';
import { PendingCustomers } from '../../features/customers/pending-customers';
import { UsersScreen } from '../../features/users/users-screen';

/** Two features share this screen, and neither may import the other. */
export default function UsersRoute(): ReactNode {
  return <UsersScreen registrations={<PendingCustomers />} />;
}
