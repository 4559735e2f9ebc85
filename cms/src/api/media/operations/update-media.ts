import type { Received } from '@mihenk/shared/contracts/contract';
import type { media, MediaFile } from '@mihenk/shared/contracts/media';
import { cleanFileName } from '@mihenk/shared/text/file-name';
import { refuseStale } from '../../../db/time';
import { changeContent } from '../../content/rules/content-change';
import { FILE_UID } from '../../content/store/rows';
import { announce, presentFile, requireFile, type FileRow } from '../files';

export async function updateMedia(
  id: string,
  { name, alt, description, updatedAt }: Received<typeof media.update, 'body'>,
): Promise<MediaFile> {
  const changed = await changeContent(async (): Promise<FileRow> => {
    const file = await requireFile(id);
    refuseStale(file.updatedAt, updatedAt);
    // Strapi's own service cannot empty a text.
    return strapi.db.query(FILE_UID).update({
      where: { id: file.id },
      data: { name: name && cleanFileName(name), alternativeText: alt, caption: description },
    });
  });
  announce('media.update', changed);
  return presentFile(changed);
}
