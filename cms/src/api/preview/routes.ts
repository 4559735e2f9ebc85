import { createPreview } from '@mihenk/shared/contracts/preview';
import { route, type Route } from '../../http/route';
import type { Previews } from './previews';

export function previewRoutes(previews: Previews): Route[] {
  return [route(createPreview, 'content.manage', ({ body }) => previews.create(body))];
}
