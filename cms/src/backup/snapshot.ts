import type { Column, Table } from './manifest';

/** The database at one moment, on a connection of its own that holds up no writer. */
export interface Snapshot {
  /** Found in the database's own catalogue, so that no table can be forgotten. */
  tables: Table[];
  select<Row = Record<string, unknown>>(sql: string): AsyncIterable<Row> | Iterable<Row>;
  /** How to select the column. */
  expression(column: Column): string;
  close(): Promise<void> | void;
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

const KINDS: [RegExp, Column['kind']][] = [
  [/^(small|big)?int(eger)?$/, 'integer'],
  [/^(float|real|double|numeric|decimal)/, 'float'],
  [/^boolean$/, 'boolean'],
  [/^(datetime|timestamp)/, 'instant'],
  [/^jsonb?$/, 'json'],
  [/^(blob|bytea)$/, 'bytes'],
];

/** From a column's type, as either database names it. */
export function kindOf(type: string): Column['kind'] {
  return KINDS.find(([pattern]) => pattern.test(type.toLowerCase()))?.[1] ?? 'text';
}
