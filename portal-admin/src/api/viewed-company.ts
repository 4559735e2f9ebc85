import { APP } from '@mihenk/shared/urls';

/**
 * The company whose portal a member of staff is looking at. Every read made from that address
 * carries it, and the server then answers as it would to that company.
 */
export function viewedCompany(place: { pathname: string; search: string }): string | undefined {
  const isPortal = place.pathname.replace(/\/+$/, '').toLowerCase() === APP.portal;
  return (isPortal && new URLSearchParams(place.search).get('as')) || undefined;
}
