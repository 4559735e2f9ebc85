import type { ReactNode } from 'react';
import { OrganizationRegister } from '../../features/equipment/organization-register';
import { OrganizationScreen } from '../../features/organizations/organization-screen';

export default function OrganizationRoute(): ReactNode {
  return <OrganizationScreen Equipment={OrganizationRegister} />;
}
