import type { AnswerOf } from '@mihenk/shared/contracts/contract';
import type { media } from '@mihenk/shared/contracts/media';
import { afterCommit } from '../../../db/database';
import { rowNumber } from '../../../db/row-number';
import { changeContent } from '../../content/rules/content-change';
import { FILE_UID } from '../../content/store/rows';
import { announce, findFiles, requireFile, type FileRow } from '../files';
import { discardMedia } from '../stored-media';
import { refuseUsed, withUses } from '../uses';

/** The bytes go only once the row is gone for good. Strapi's own way is the other way round. */
export async function deleteFile(file: FileRow): Promise<void> {
  await strapi.db.query(FILE_UID).delete({ where: { id: file.id } });
  await discardMedia(file);
  await afterCommit(() => announce('media.delete', file));
}

export function removeMedia(id: string): Promise<void> {
  return changeContent(async () => {
    const file = await requireFile(id);
    await refuseUsed([file]);
    await deleteFile(file);
  });
}

export function removeUnusedMedia(ids: string[]): Promise<AnswerOf<typeof media.removeMany>> {
  return changeContent(async () => {
    const files = await findFiles({ id: ids.map(rowNumber) });
    const kept = (await withUses(files)).filter(({ uses }) => uses.length > 0);
    const unused = files.filter((file) => !kept.some(({ url }) => url === file.url));
    for (const file of unused) await deleteFile(file);
    return { deleted: unused.map(({ id }) => String(id)), kept };
  });
}
