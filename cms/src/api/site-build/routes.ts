import { siteBuild } from '@mihenk/shared/contracts/site-build';
import { route, type Route } from '../../http/route';
import { wakeEveryInstance } from './content-news';
import { askForWholeBuild } from './content-revision';
import type { SiteBuilds } from './site-builds';
import { requireWebhookSecret } from './webhook';

export function siteBuildRoutes(builds: SiteBuilds): Route[] {
  return [
    route(siteBuild.state, 'admin.enter', () => builds.state()),
    route(siteBuild.rebuild, 'content.manage', async () => {
      // Stored, so that an instance that misses the message builds too.
      await askForWholeBuild();
      wakeEveryInstance(builds);
      return builds.state();
    }),
    route(siteBuild.webhook, 'public', ({ http }) => {
      requireWebhookSecret(http);
      wakeEveryInstance(builds);
    }),
  ];
}
