import type { ReactNode } from 'react';

export default function PrivacyScreen(): ReactNode {
  return null;
}
