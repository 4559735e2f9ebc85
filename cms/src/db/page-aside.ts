import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import type { Knex } from 'knex';
import { countOf, totalOf } from './listing';
import { readAside } from './read-aside';

/** `pageOfRows` for a query that may have to read every company's rows. */
export async function pageAside<Row>(
  query: Knex.QueryBuilder,
  paging: ListQuery,
): Promise<Page<Row>> {
  const { page, pageSize } = paging;
  const items = await readAside<Row>(
    query
      .clone()
      .limit(pageSize)
      .offset((page - 1) * pageSize),
  );
  const total = await totalOf(paging, items.length, () => countOf(query, readAside));
  return { items, total, page, pageSize };
}
