import type { ReactNode } from 'react';

export default function EquipmentScreen(): ReactNode {
  return null;
}
