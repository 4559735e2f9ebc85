import type { ReactNode } from 'react';

export function LiveSupport(): ReactNode {
  return null;
}
