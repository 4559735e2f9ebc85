import type { Route } from '../../http/route';

export const findingRoutes: Route[] = [];
