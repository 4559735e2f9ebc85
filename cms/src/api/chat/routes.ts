import type { Route } from '../../http/route';

export const chatRoutes: Route[] = [];
