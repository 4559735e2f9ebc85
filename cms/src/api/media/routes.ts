import { media, type UsedMediaFile } from '@mihenk/shared/contracts/media';
import { route, type Route } from '../../http/route';
import { requireFile } from './files';
import { listMedia } from './operations/list-media';
import { removeMedia, removeUnusedMedia } from './operations/remove-media';
import { updateMedia } from './operations/update-media';
import { uploadMedia } from './operations/upload-media';
import { withUses } from './uses';

export const mediaRoutes: Route[] = [
  route(media.list, 'content.manage', ({ query }) => listMedia(query)),
  route(media.upload, 'content.manage', ({ upload, query, form }) =>
    uploadMedia(upload, query.purpose, form),
  ),
  route(media.removeMany, 'content.manage', ({ body }) => removeUnusedMedia(body.ids)),
  route(media.get, 'content.manage', async ({ params }) => {
    const [file] = await withUses([await requireFile(params.id)]);
    return file as UsedMediaFile;
  }),
  route(media.update, 'content.manage', ({ params, body }) => updateMedia(params.id, body)),
  route(media.remove, 'content.manage', ({ params }) => removeMedia(params.id)),
];
