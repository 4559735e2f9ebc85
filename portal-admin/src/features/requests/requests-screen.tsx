import type { ReactNode } from 'react';

export default function RequestsScreen(): ReactNode {
  return null;
}
