import type { ReactNode } from 'react';

export default function ImportScreen(): ReactNode {
  return null;
}
