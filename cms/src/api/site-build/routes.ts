import { siteBuild } from '@mihenk/shared/contracts/site-build';
import { route, type Route } from '../../http/route';
import type { SiteBuilds } from './site-builds';
import { requireWebhookSecret } from './webhook';

export function siteBuildRoutes(builds: SiteBuilds): Route[] {
  return [
    route(siteBuild.state, 'admin.enter', () => builds.state()),
    route(siteBuild.rebuild, 'content.manage', () => {
      builds.rebuild();
      return builds.state();
    }),
    route(siteBuild.webhook, 'public', ({ http }) => {
      requireWebhookSecret(http);
      builds.wake();
    }),
  ];
}
