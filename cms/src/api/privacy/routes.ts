import type { Route } from '../../http/route';

export const privacyRoutes: Route[] = [];
