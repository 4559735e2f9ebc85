import { DEFAULT_LANGUAGE, type Language } from './language';

/** Public pages, by their Turkish path. The English twin has the same path under `/en`. */
export const PAGES = {
  home: '/',
  services: '/services',
  about: '/about',
  laboratory: '/laboratory',
  documents: '/documents',
  contact: '/contact',
  references: '/references',
  news: '/news',
  verify: '/verify',
} as const;

/** Paths that the SPA answers, each with everything below it. */
export const APP = {
  setup: '/setup',
  login: '/login',
  register: '/register',
  resetPassword: '/reset-password',
  invite: '/invite',
  confirmEmail: '/confirm-email',
  profile: '/profile',
  portal: '/portal',
  admin: '/admin',
} as const;

/** Screens below `APP.admin` and `APP.portal`. */
export const ADMIN = {
  organizations: '/admin/organizations',
  customers: '/admin/customers',
  projects: '/admin/projects',
  jobs: '/admin/jobs',
  documents: '/admin/documents',
  equipment: '/admin/equipment',
  equipmentTypes: '/admin/equipment-types',
  due: '/admin/due',
  labels: '/admin/labels',
  findings: '/admin/findings',
  import: '/admin/import',
  requests: '/admin/requests',
  chat: '/admin/chat',
  privacy: '/admin/privacy',
  users: '/admin/users',
  content: '/admin/content',
  hero: '/admin/hero',
  regions: '/admin/regions',
  laboratory: '/admin/laboratory',
  labCategories: '/admin/lab-categories',
  references: '/admin/references',
  specialDays: '/admin/special-days',
  library: '/admin/library',
  media: '/admin/media',
  settings: '/admin/settings',
  header: '/admin/header',
  footer: '/admin/footer',
  navigation: '/admin/navigation',
  outbox: '/admin/outbox',
  audit: '/admin/audit',
} as const;
export const PORTAL = {
  equipment: '/portal/equipment',
  findings: '/portal/findings',
  colleagues: '/portal/colleagues',
} as const;

/** The admin's page of one record. */
export function recordPath(
  list: 'organizations' | 'projects' | 'documents' | 'equipment' | 'requests',
  id: string,
): string {
  return `${ADMIN[list]}/${encodeURIComponent(id)}`;
}

export function portalEquipmentPath(id: string): string {
  return `${PORTAL.equipment}/${encodeURIComponent(id)}`;
}

/** The portal as one company sees it, for staff. */
export function portalViewPath(organizationId: string): string {
  return `${APP.portal}?as=${encodeURIComponent(organizationId)}`;
}

export const SERVER = {
  api: '/api',
  graphql: '/graphql',
  uploads: '/uploads',
  cms: '/cms',
  preview: '/preview',
  health: '/healthz',
  ready: '/readyz',
  metrics: '/metrics',
} as const;

export const PANEL_PATH = `${SERVER.cms}/admin`;

/** Hashed files, which never change under one name. */
export const SITE_ASSETS = '/_astro';
export const APP_ASSETS = '/_app';

const ENGLISH_PREFIX = '/en';

/** First path segments that a content page may not take. */
export const RESERVED_SLUGS: readonly string[] = [
  ...Object.values(PAGES),
  ...Object.values(APP),
  ...Object.values(SERVER),
  ENGLISH_PREFIX,
  '/404',
  '/500',
  '/503',
  '/index',
]
  .map((path) => path.slice(1))
  .filter(Boolean);

export function isUnder(path: string, prefix: string): boolean {
  // Asked several times for each static request, so it builds no string.
  return (path.length === prefix.length || path[prefix.length] === '/') && path.startsWith(prefix);
}

const APP_PATHS = Object.values(APP);

export function isAppPath(path: string): boolean {
  return APP_PATHS.some((prefix) => isUnder(path, prefix));
}

export function localizedPath(path: string, language: Language): string {
  if (language === DEFAULT_LANGUAGE) return path;
  return path === '/' ? ENGLISH_PREFIX : `${ENGLISH_PREFIX}${path}`;
}

export function splitLanguage(path: string): { language: Language; path: string } {
  return isUnder(path, ENGLISH_PREFIX)
    ? { language: 'en', path: path.slice(ENGLISH_PREFIX.length) || '/' }
    : { language: DEFAULT_LANGUAGE, path };
}

export function servicePath(slug: string): string {
  return `${PAGES.services}/${slug}`;
}

function articlePath(slug: string): string {
  return `${PAGES.news}/${slug}`;
}

/** Where the site shows a content item. */
export function itemPath(type: 'hero' | 'service' | 'news' | 'page', slug: string): string {
  return {
    hero: PAGES.home,
    service: servicePath(slug),
    news: articlePath(slug),
    page: `/${slug}`,
  }[type];
}

export function loginPath(returnTo: string): string {
  return `${APP.login}?next=${encodeURIComponent(returnTo)}`;
}

/** The path to return to after sign-in, or nothing if a browser could read it as another site. */
export function localReturnPath(candidate: string | null | undefined): string | undefined {
  const base = 'http://local.invalid';
  if (!candidate?.startsWith('/')) return undefined;
  try {
    const url = new URL(candidate, base);
    const path = url.pathname + url.search + url.hash;
    return url.origin === base && !path.startsWith('//') ? path : undefined;
  } catch {
    return undefined;
  }
}
