import type { TablerIcon } from '@tabler/icons-react';
import { createContext } from 'react';

export interface LinkGroup {
  title: string;
  links: { to: string; icon: TablerIcon; label: string; reloadDocument: boolean }[];
}

/** The sidebar's groups, for the dashboard, which the list of screens imports in its turn. */
export const AdminLinks = createContext<LinkGroup[]>([]);
