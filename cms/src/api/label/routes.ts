import { labels } from '@mihenk/shared/contracts/labels';
import { route } from '../../http/route';
import { drawLabels } from './draw-labels';

export const labelRoutes = [
  route(labels, 'equipment.manage', async ({ user, query }) => ({
    items: await drawLabels(user, query),
  })),
];
