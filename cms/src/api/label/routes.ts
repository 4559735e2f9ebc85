import type { Route } from '../../http/route';

export const labelRoutes: Route[] = [];
