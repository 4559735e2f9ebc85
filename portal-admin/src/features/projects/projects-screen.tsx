import type { ReactNode } from 'react';

export default function ProjectsScreen(): ReactNode {
  return null;
}
