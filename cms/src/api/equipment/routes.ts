import type { Route } from '../../http/route';

export const equipmentRoutes: Route[] = [];
