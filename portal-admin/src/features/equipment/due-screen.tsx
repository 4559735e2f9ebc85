import type { ReactNode } from 'react';

export default function DueScreen(): ReactNode {
  return null;
}
