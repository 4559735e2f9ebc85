import { DESCRIPTORS, isList } from '@mihenk/shared/content/attributes';
import { isMedia, type MediaField } from '@mihenk/shared/content/field';
import type { MediaUse } from '@mihenk/shared/contracts/media';
import { MEDIA_ENDINGS } from '@mihenk/shared/media-limits';
import { splitFileName } from '@mihenk/shared/text/file-name';
import type { Context, Next } from 'koa';
import { rowNumber } from '../../db/row-number';
import { inspectFile } from '../../storage/inspect-file';
import { requireRoom } from '../content/rules/check-media';
import { slotsOf } from '../content/store/values';
import { uploadedFiles } from '../panel/panel-middleware';
import { findFiles } from './files';
import { withUses } from './uses';

function mediaFieldsOf({ list, id, fields }: MediaUse): MediaField[] {
  return DESCRIPTORS.filter((each) => (isList(each) ? each.name === list : each.model === id))
    .flatMap(slotsOf)
    .filter(({ name }) => fields.includes(name))
    .map(({ attribute }) => attribute.field)
    .filter(isMedia);
}

/** The panel can put new bytes under an old address, where they must suit its ending and its uses. */
export async function checkReplacement(http: Context, next: Next): Promise<void> {
  const id = /^\/upload\/files\/(\d+)\/replace$/.exec(http.path)?.[1] ?? http.query.id;
  const files = uploadedFiles(http);
  if (!id || files.length === 0) return next();

  for (const { url, uses } of await withUses(await findFiles({ id: rowNumber(id) }))) {
    for (const { filepath, originalFilename, size } of files) {
      const name = splitFileName(originalFilename ?? '').stem + splitFileName(url).ending;
      await inspectFile({ path: filepath, name, size }, MEDIA_ENDINGS);
      for (const field of uses.flatMap(mediaFieldsOf)) requireRoom(field, name, size);
    }
  }
  return next();
}
