import { table, transaction } from '../../db/database';
import { FILE_UID } from '../content/store/rows';
import { raiseContentRevision } from '../site-build/content-revision';
import { addressesOf, findFiles } from './files';

/**
 * The media library writes past the Document Service, and so past its middleware. A change to a
 * file counts as a change to each public record that shows it.
 */
export function countMediaChanges(): void {
  const files = strapi.db.query(FILE_UID);
  for (const method of ['create', 'update', 'delete'] as const) {
    const write = files[method].bind(files);
    files[method] = (params): Promise<unknown> =>
      transaction(async () => {
        const revision = await raiseContentRevision([]);
        const changed = method === 'create' ? [] : await findFiles(params.where as object);
        const users = table('media_uses')
          .select('model', 'record_id')
          .whereIn('address', changed.flatMap(addressesOf));
        await table('content_changes').whereIn(['model', 'record_id'], users).update({ revision });
        return write(params);
      });
  }
}
