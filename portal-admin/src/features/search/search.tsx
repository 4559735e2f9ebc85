import type { ReactNode } from 'react';

export function Search(): ReactNode {
  return null;
}
