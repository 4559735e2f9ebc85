import type { Route } from '../../http/route';

export const projectRoutes: Route[] = [];
