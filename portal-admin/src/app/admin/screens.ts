import { can, type Permission, type Role } from '@mihenk/shared/permissions';
import { ADMIN, APP, PANEL_PATH } from '@mihenk/shared/urls';
import {
  IconBuildingFactory2,
  IconFileText,
  IconHistory,
  IconLayoutDashboard,
  IconMailForward,
  IconPencil,
  IconUsers,
  IconUserShield,
  type TablerIcon,
} from '@tabler/icons-react';
import { lazy, type ComponentType } from 'react';
import type { texts } from './texts';

type TextKey = keyof typeof texts.entries;

export interface AdminScreen {
  path: string;
  label: TextKey;
  icon: TablerIcon;
  permission: Permission;
  /** Without one, the path is outside this application and takes a page load. */
  Screen?: ComponentType;
}

interface ScreenGroup {
  label?: TextKey;
  screens: AdminScreen[];
}

/** The admin area. Its routes and its sidebar both come from this list. */
// prettier-ignore
export const SCREEN_GROUPS: ScreenGroup[] = [
  { screens: [
    { path: APP.admin, label: 'dashboard', icon: IconLayoutDashboard, permission: 'admin.enter',
      Screen: lazy(() => import('../../features/dashboard/dashboard-screen')) },
  ] },
  { label: 'group.system', screens: [
    { path: ADMIN.organizations, label: 'organizations', icon: IconBuildingFactory2, permission: 'organizations.read',
      Screen: lazy(() => import('../../features/organizations/organizations-screen')) },
    { path: ADMIN.customers, label: 'customers', icon: IconUsers, permission: 'customers.manage',
      Screen: lazy(() => import('../../features/customers/customers-screen')) },
    { path: ADMIN.documents, label: 'documents', icon: IconFileText, permission: 'documents.manage',
      Screen: lazy(() => import('../../features/documents/documents-screen')) },
    { path: ADMIN.users, label: 'users', icon: IconUserShield, permission: 'users.manage',
      Screen: lazy(() => import('./users-route')) },
  ] },
  { label: 'group.content', screens: [
    { path: PANEL_PATH, label: 'panel', icon: IconPencil, permission: 'panel.open' },
  ] },
  { label: 'group.records', screens: [
    { path: ADMIN.outbox, label: 'outbox', icon: IconMailForward, permission: 'outbox.manage',
      Screen: lazy(() => import('../../features/outbox/outbox-screen')) },
    { path: ADMIN.audit, label: 'audit', icon: IconHistory, permission: 'audit.read',
      Screen: lazy(() => import('../../features/audit/audit-screen')) },
  ] },
];

export function groupsFor(role: Role): ScreenGroup[] {
  return SCREEN_GROUPS.map((group) => ({
    ...group,
    screens: group.screens.filter(({ permission }) => can(role, permission)),
  })).filter(({ screens }) => screens.length > 0);
}
