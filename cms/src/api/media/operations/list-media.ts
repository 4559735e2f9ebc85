import type { AnswerOf, Received } from '@mihenk/shared/contracts/contract';
import type { media } from '@mihenk/shared/contracts/media';
import { matchesSearch } from '@mihenk/shared/text/fold';
import { table } from '../../../db/database';
import { pageOfRows } from '../../../db/listing';
import { pageOfRecords } from '../../content/store/records';
import { findFiles, presentFile, typeOf } from '../files';

declare module 'knex/types/tables' {
  interface Tables {
    /** Strapi's own table, which we only read. */
    files: {
      id: number;
      url: string;
      mime: string;
      name: string;
      alternative_text: string | null;
      caption: string | null;
    };
  }
}

type Query = Received<typeof media.list, 'query'>;
type Answer = AnswerOf<typeof media.list>;

async function pageOfIds(
  { q, page, pageSize }: Query,
  mimes: string[],
): Promise<Omit<Answer, 'items' | 'counts'> & { items: number[] }> {
  const query = table('files').whereIn('mime', mimes).orderBy('id', 'desc');
  if (!q) return pageOfRows(query.select('id'), { page, pageSize }, ({ id }: { id: number }) => id);
  // Strapi's table has no folded column, so the three short texts are searched here.
  const found = (await query.select('id', 'name', 'alternative_text', 'caption'))
    .filter((row) => matchesSearch(q, [row.name, row.alternative_text ?? '', row.caption ?? '']))
    .map(({ id }) => id);
  return pageOfRecords(found, page, pageSize);
}

export async function listMedia(query: Query): Promise<Answer> {
  const groups = await table('files')
    .groupBy('mime')
    .select('mime')
    .count<{ mime: string; total: number | string }[]>({ total: '*' });
  const counts = { total: 0, image: 0, document: 0, video: 0 };
  for (const group of groups) {
    counts.total += Number(group.total);
    counts[typeOf(group)] += Number(group.total);
  }

  const wanted = groups.filter((group) => !query.type || typeOf(group) === query.type);
  const ids = await pageOfIds(
    query,
    wanted.map(({ mime }) => mime),
  );
  return { ...ids, items: (await findFiles({ id: ids.items })).map(presentFile), counts };
}
