import type { ReactNode } from 'react';

export default function JobsScreen(): ReactNode {
  return null;
}
