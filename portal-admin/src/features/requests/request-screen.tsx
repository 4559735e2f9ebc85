import type { ReactNode } from 'react';

export default function RequestScreen(): ReactNode {
  return null;
}
