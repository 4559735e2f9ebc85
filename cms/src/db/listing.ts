import type { Page } from '@mihenk/shared/contracts/list';
import { fold, searchWords } from '@mihenk/shared/text/fold';
import type { Knex } from 'knex';

/** What goes into a `search_text` column. */
export function searchText(...texts: (string | null | undefined)[]): string {
  return fold(texts.filter(Boolean).join(' '));
}

/** Each word of the query must occur in one of the folded columns. */
export function whereSearch(
  query: Knex.QueryBuilder,
  columns: string[],
  typed: string | undefined,
): void {
  for (const word of searchWords(typed ?? '')) {
    const pattern = `%${word.replace(/[!%_]/g, '!$&')}%`;
    query.where((any) => {
      for (const column of columns) any.orWhereRaw("?? like ? escape '!'", [column, pattern]);
    });
  }
}

/** Filters on those values that were given. */
export function whereGiven(
  query: Knex.QueryBuilder,
  values: Record<string, string | boolean | undefined>,
): void {
  for (const [column, value] of Object.entries(values)) {
    if (value !== undefined) query.where(column, value);
  }
}

/** A way to run a query, such as `readAside`. */
export type Read = <Row>(query: Knex.QueryBuilder) => Promise<Row[]>;

const readHere: Read = async (query) => query;

export async function countOf(query: Knex.QueryBuilder, read = readHere): Promise<number> {
  const counted = query.clone().clearSelect().clearOrder().count({ total: '*' });
  const [row] = await read<{ total: number | string }>(counted);
  return Number(row?.total);
}

/** A last page tells the total by itself. */
export async function totalOf(
  { page, pageSize }: { page: number; pageSize: number },
  rowsOnPage: number,
  count: () => Promise<number>,
): Promise<number> {
  const isLastPage = rowsOnPage < pageSize && (rowsOnPage > 0 || page === 1);
  return isLastPage ? (page - 1) * pageSize + rowsOnPage : count();
}

/** The query's order must end in a unique column, or rows could repeat across pages. */
export async function pageOfRows<Row, Item>(
  query: Knex.QueryBuilder,
  { page, pageSize }: { page: number; pageSize: number },
  present: (row: Row) => Item,
): Promise<Page<Item>> {
  const offset = (page - 1) * pageSize;
  const rows: Row[] = await query.clone().limit(pageSize).offset(offset);
  const total = await totalOf({ page, pageSize }, rows.length, () => countOf(query));
  return { items: rows.map(present), total, page, pageSize };
}
