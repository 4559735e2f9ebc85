import type { Route } from '../../http/route';

export const importRoutes: Route[] = [];
