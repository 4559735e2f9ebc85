import { dashboard } from '@mihenk/shared/contracts/dashboard';
import { search } from '@mihenk/shared/contracts/search';
import { can } from '@mihenk/shared/permissions';
import { route, type Route } from '../../http/route';
import { releasedPerMonth } from '../document/released-per-month';
import type { SiteBuilds } from '../site-build/site-builds';
import { checkStatus } from './check-status';
import { searchRecords } from './search-records';

export function dashboardRoutes(builds: SiteBuilds): Route[] {
  return [
    route(dashboard.releases, 'documents.manage', async () => ({
      months: await releasedPerMonth(),
    })),
    route(dashboard.status, 'admin.enter', async ({ user }) => {
      const status = await checkStatus(builds);
      // A reason may name a folder, a host or a mail account.
      if (can(user.role, 'settings.manage')) return status;
      return { ...status, probes: status.probes.map((probe) => ({ ...probe, reason: null })) };
    }),
    route(search, 'projects.manage', ({ user, query }) => searchRecords(user, query.q ?? '')),
  ];
}
