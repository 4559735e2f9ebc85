import { openApi } from '@mihenk/shared/contracts/openapi';
import { authRoutes } from './api/account/routes/auth-routes';
import { customerRoutes } from './api/account/routes/customer-routes';
import { profileRoutes } from './api/account/routes/profile-routes';
import { userRoutes } from './api/account/routes/user-routes';
import { auditRoutes } from './api/audit/routes';
import { chatRoutes } from './api/chat/routes';
import { contentRoutes } from './api/content';
import { dashboardRoutes } from './api/dashboard/routes';
import { documentRoutes } from './api/document/routes';
import { equipmentRoutes } from './api/equipment/routes';
import { findingRoutes } from './api/finding/routes';
import { historyRoutes } from './api/history/routes';
import { importRoutes } from './api/import/routes';
import { labelRoutes } from './api/label/routes';
import { outboxRoutes } from './api/mail/routes';
import { mediaRoutes } from './api/media/routes';
import { organizationRoutes } from './api/organization/routes';
import { planningRoutes } from './api/planning/routes';
import type { Previews } from './api/preview/previews';
import { previewRoutes } from './api/preview/routes';
import { privacyRoutes } from './api/privacy/routes';
import { projectRoutes } from './api/project/routes';
import { requestRoutes } from './api/request/routes';
import { scheduleRoutes } from './api/schedule/routes';
import { siteBuildRoutes } from './api/site-build/routes';
import type { SiteBuilds } from './api/site-build/site-builds';
import { openApiDocument } from './http/openapi';
import { route, type Route } from './http/route';

export function allRoutes(builds: SiteBuilds, previews: Previews): Route[] {
  let described: Record<string, unknown> | undefined;
  const routes: Route[] = [
    ...authRoutes,
    ...profileRoutes,
    ...userRoutes,
    ...customerRoutes,
    ...organizationRoutes,
    ...projectRoutes,
    ...documentRoutes,
    // Ahead of the register, whose `/equipment/{id}` would take their paths for ids.
    ...importRoutes,
    ...labelRoutes,
    ...planningRoutes,
    ...equipmentRoutes,
    ...findingRoutes,
    ...dashboardRoutes(builds),
    ...requestRoutes,
    ...chatRoutes,
    ...privacyRoutes,
    ...contentRoutes,
    ...mediaRoutes,
    ...historyRoutes,
    ...scheduleRoutes,
    ...previewRoutes(previews),
    ...siteBuildRoutes(builds),
    ...outboxRoutes,
    ...auditRoutes,
    route(openApi, 'public', () => (described ??= openApiDocument(routes))),
  ];
  return routes;
}
