import type { ReactNode } from 'react';

export default function ItemScreen(): ReactNode {
  return null;
}
