import type { ReactNode } from 'react';

export default function ProjectScreen(): ReactNode {
  return null;
}
