import type { ReactNode } from 'react';

export default function OrganizationScreen(): ReactNode {
  return null;
}
