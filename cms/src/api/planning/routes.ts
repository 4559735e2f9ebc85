import type { Route } from '../../http/route';

export const planningRoutes: Route[] = [];
