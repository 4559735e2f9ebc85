import type { ReactNode } from 'react';

export function ChatNotice(): ReactNode {
  return null;
}
