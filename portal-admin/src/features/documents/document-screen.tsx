import type { ReactNode } from 'react';

export default function DocumentScreen(): ReactNode {
  return null;
}
