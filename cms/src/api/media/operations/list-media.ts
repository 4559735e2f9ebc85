import type { AnswerOf, Received } from '@mihenk/shared/contracts/contract';
import type { media } from '@mihenk/shared/contracts/media';
import { matchesSearch } from '@mihenk/shared/text/fold';
import { pageOfRecords } from '../../content/store/records';
import { findFiles, presentFile, typeOf } from '../files';

/** Searches in memory, since Strapi's table has no folded column. */
export async function listMedia({
  page,
  pageSize,
  q,
  type,
}: Received<typeof media.list, 'query'>): Promise<AnswerOf<typeof media.list>> {
  const files = await findFiles();
  const counts = { total: files.length, image: 0, document: 0, video: 0 };
  for (const file of files) counts[typeOf(file)] += 1;

  const found = files
    .filter((file) => !type || typeOf(file) === type)
    .filter(
      ({ name, alternativeText, caption }) =>
        !q || matchesSearch(q, [name, alternativeText ?? '', caption ?? '']),
    );
  const paged = pageOfRecords(found, page, pageSize);
  return { ...paged, items: paged.items.map(presentFile), counts };
}
