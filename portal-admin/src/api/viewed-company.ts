import { APP, isUnder, PORTAL } from '@mihenk/shared/urls';

/**
 * The company whose portal a member of staff is looking at. Every read made from that address
 * carries it, and the server then answers as it would to that company.
 */
export function viewedCompany(place: { pathname: string; search: string }): string | undefined {
  const path = place.pathname.replace(/\/+$/, '').toLowerCase();
  const isPortal = isUnder(path, APP.portal) && path !== PORTAL.colleagues;
  return (isPortal && new URLSearchParams(place.search).get('as')) || undefined;
}
