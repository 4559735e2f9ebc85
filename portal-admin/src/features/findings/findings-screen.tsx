import type { ReactNode } from 'react';

export default function FindingsScreen(): ReactNode {
  return null;
}
