import { LISTS } from '@mihenk/shared/content/lists';
import type { Text } from '@mihenk/shared/language';
import { can, type Permission, type Role } from '@mihenk/shared/permissions';
import { ADMIN, APP, PANEL_PATH } from '@mihenk/shared/urls';
import {
  IconAlertTriangle,
  IconArticle,
  IconAward,
  IconBooks,
  IconBuildingFactory2,
  IconCalendarDue,
  IconCalendarEvent,
  IconCategory,
  IconChecklist,
  IconCrane,
  IconFileText,
  IconFlask,
  IconFolders,
  IconHistory,
  IconInbox,
  IconLayoutBottombar,
  IconLayoutDashboard,
  IconLayoutNavbar,
  IconListDetails,
  IconMailForward,
  IconMapPin,
  IconMenu2,
  IconMessages,
  IconPencil,
  IconPhoto,
  IconPresentation,
  IconQrcode,
  IconSettings,
  IconShieldLock,
  IconTableImport,
  IconUsers,
  IconUserShield,
  type TablerIcon,
} from '@tabler/icons-react';
import { lazy, type ComponentType } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { listPath } from '../../ui/content/paths';
import { texts } from './texts';

type TextKey = keyof typeof texts.entries;

export interface AdminScreen {
  path: string;
  label: TextKey | Text;
  icon: TablerIcon;
  permission: Permission;
  /** Without one, the path is outside this application and takes a page load. */
  Screen?: ComponentType;
  /** The page of one record, at `{path}/:id`. */
  Detail?: ComponentType;
}

interface ScreenGroup {
  label?: TextKey;
  screens: AdminScreen[];
}

// prettier-ignore
const CONTENT_SCREENS: AdminScreen[] = [
  { path: ADMIN.hero, label: 'hero', icon: IconPresentation, permission: 'content.manage',
    Screen: lazy(() => import('../../features/content/screens/hero-screen')) },
  { path: ADMIN.content, label: 'content', icon: IconArticle, permission: 'content.manage',
    Screen: lazy(() => import('../../features/content/screens/content-screen')) },
  { path: ADMIN.regions, label: 'regions', icon: IconMapPin, permission: 'content.manage',
    Screen: lazy(() => import('../../features/content/screens/regions-screen')) },
  { path: ADMIN.references, label: 'references', icon: IconAward, permission: 'content.manage',
    Screen: lazy(() => import('../../features/content/screens/references-screen')) },
  { path: ADMIN.specialDays, label: 'specialDays', icon: IconCalendarEvent, permission: 'content.manage',
    Screen: lazy(() => import('../../features/content/screens/special-days-screen')) },
  { path: ADMIN.library, label: 'library', icon: IconBooks, permission: 'content.manage',
    Screen: lazy(() => import('../../features/content/screens/library-screen')) },
  { path: ADMIN.laboratory, label: 'laboratory', icon: IconFlask, permission: 'content.manage',
    Screen: lazy(() => import('../../features/content/screens/laboratory-screen')) },
];

// prettier-ignore
const SITE_SCREENS: AdminScreen[] = [
  { path: ADMIN.settings, label: 'settings', icon: IconSettings, permission: 'settings.manage',
    Screen: lazy(() => import('../../features/settings/settings-screen')) },
  { path: ADMIN.header, label: 'header', icon: IconLayoutNavbar, permission: 'content.manage',
    Screen: lazy(() => import('../../features/settings/header-screen')) },
  { path: ADMIN.footer, label: 'footer', icon: IconLayoutBottombar, permission: 'content.manage',
    Screen: lazy(() => import('../../features/settings/footer-screen')) },
  { path: ADMIN.navigation, label: 'navigation', icon: IconMenu2, permission: 'content.manage',
    Screen: lazy(() => import('../../features/content/screens/navigation-screen')) },
  { path: ADMIN.media, label: 'media', icon: IconPhoto, permission: 'content.manage',
    Screen: lazy(() => import('../../features/media/media-screen')) },
];

const PlainListScreen = lazy(() => import('../../features/content/screens/plain-list-screen'));

/** A content list with no screen of its own gets one from its descriptor. */
const PLAIN_SCREENS = Object.values(LISTS)
  .map(({ name, plural }): AdminScreen => ({
    path: listPath(name),
    label: plural,
    icon: IconListDetails,
    permission: 'content.manage',
    Screen: PlainListScreen,
  }))
  .filter(({ path }) => ![...CONTENT_SCREENS, ...SITE_SCREENS].some((own) => own.path === path));

/** The admin area. Its routes and its sidebar both come from this list. */
// prettier-ignore
export const SCREEN_GROUPS: ScreenGroup[] = [
  { screens: [
    { path: APP.admin, label: 'dashboard', icon: IconLayoutDashboard, permission: 'admin.enter',
      Screen: lazy(() => import('./dashboard-route')) },
    { path: ADMIN.requests, label: 'requests', icon: IconInbox, permission: 'requests.manage',
      Screen: lazy(() => import('../../features/requests/requests-screen')),
      Detail: lazy(() => import('../../features/requests/request-screen')) },
    { path: ADMIN.chat, label: 'chat', icon: IconMessages, permission: 'chat.answer',
      Screen: lazy(() => import('../../features/chat/chat-screen')) },
  ] },
  { label: 'group.system', screens: [
    { path: ADMIN.organizations, label: 'organizations', icon: IconBuildingFactory2, permission: 'organizations.read',
      Screen: lazy(() => import('../../features/organizations/organizations-screen')),
      Detail: lazy(() => import('./organization-route')) },
    { path: ADMIN.customers, label: 'customers', icon: IconUsers, permission: 'customers.manage',
      Screen: lazy(() => import('../../features/customers/customers-screen')) },
    { path: ADMIN.projects, label: 'projects', icon: IconFolders, permission: 'projects.manage',
      Screen: lazy(() => import('../../features/projects/projects-screen')),
      Detail: lazy(() => import('../../features/projects/project-screen')) },
    { path: ADMIN.jobs, label: 'jobs', icon: IconChecklist, permission: 'projects.manage',
      Screen: lazy(() => import('../../features/jobs/jobs-screen')) },
    { path: ADMIN.documents, label: 'documents', icon: IconFileText, permission: 'documents.manage',
      Screen: lazy(() => import('../../features/documents/documents-screen')),
      Detail: lazy(() => import('./document-route')) },
    { path: ADMIN.users, label: 'users', icon: IconUserShield, permission: 'users.manage',
      Screen: lazy(() => import('./users-route')) },
  ] },
  { label: 'group.equipment', screens: [
    { path: ADMIN.equipment, label: 'equipment', icon: IconCrane, permission: 'equipment.manage',
      Screen: lazy(() => import('../../features/equipment/equipment-screen')),
      Detail: lazy(() => import('../../features/equipment/item-screen')) },
    { path: ADMIN.due, label: 'due', icon: IconCalendarDue, permission: 'equipment.manage',
      Screen: lazy(() => import('../../features/equipment/due-screen')) },
    { path: ADMIN.findings, label: 'findings', icon: IconAlertTriangle, permission: 'equipment.manage',
      Screen: lazy(() => import('../../features/findings/findings-screen')) },
    { path: ADMIN.import, label: 'import', icon: IconTableImport, permission: 'equipment.manage',
      Screen: lazy(() => import('../../features/import/import-screen')) },
    { path: ADMIN.labels, label: 'labels', icon: IconQrcode, permission: 'equipment.manage',
      Screen: lazy(() => import('../../features/equipment/labels/labels-screen')) },
    { path: ADMIN.equipmentTypes, label: 'equipmentTypes', icon: IconCategory, permission: 'equipment.manage',
      Screen: lazy(() => import('../../features/equipment/types/types-screen')) },
  ] },
  { label: 'group.content', screens: [
    ...CONTENT_SCREENS,
    ...PLAIN_SCREENS,
    { path: PANEL_PATH, label: 'panel', icon: IconPencil, permission: 'panel.open' },
  ] },
  { label: 'group.site', screens: SITE_SCREENS },
  { label: 'group.records', screens: [
    { path: ADMIN.outbox, label: 'outbox', icon: IconMailForward, permission: 'outbox.manage',
      Screen: lazy(() => import('../../features/outbox/outbox-screen')) },
    { path: ADMIN.audit, label: 'audit', icon: IconHistory, permission: 'audit.read',
      Screen: lazy(() => import('../../features/audit/audit-screen')) },
    { path: ADMIN.privacy, label: 'privacy', icon: IconShieldLock, permission: 'privacy.manage',
      Screen: lazy(() => import('../../features/privacy/privacy-screen')) },
  ] },
];

export function useScreenLabel(): (label: AdminScreen['label']) => string {
  const t = useTexts(texts);
  const language = useLanguage();
  return (label) => (typeof label === 'string' ? t(label) : label[language]);
}

export function groupsFor(role: Role): ScreenGroup[] {
  return SCREEN_GROUPS.map((group) => ({
    ...group,
    screens: group.screens.filter(({ permission }) => can(role, permission)),
  })).filter(({ screens }) => screens.length > 0);
}
