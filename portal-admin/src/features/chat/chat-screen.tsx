import type { ReactNode } from 'react';

export default function ChatScreen(): ReactNode {
  return null;
}
