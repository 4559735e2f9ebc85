import type { Route } from '../../http/route';
import type { SiteBuilds } from '../site-build/site-builds';

export function dashboardRoutes(_builds: SiteBuilds): Route[] {
  return [];
}
