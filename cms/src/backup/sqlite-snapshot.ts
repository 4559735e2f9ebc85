import Database from 'better-sqlite3';
import { dataPath } from '../runtime/current-config';
import type { Column, Table } from './manifest';
import { kindOf, quoted, type Snapshot } from './snapshot';

/** A search index and this column, by which it points at rows, are filled again by their triggers. */
const SEARCH_ROW = 'search_row';

function describe(connection: Database.Database): Table[] {
  // Virtual tables and their shadows have other types.
  const tables = connection
    .prepare<[], { name: string; sql: string }>(
      `select name, sql from sqlite_master
      where name in (select name from pragma_table_list where type = 'table')
        and type = 'table' and name not glob 'sqlite_*' order by name`,
    )
    .all();
  const columns = connection.prepare<[string], { name: string; type: string; pk: number }>(
    'select name, type, pk from pragma_table_info(?)',
  );
  const lastOf = (table: string): number =>
    Number(
      connection.prepare('select seq from sqlite_sequence where name = ?').pluck().get(table) ?? 0,
    );
  return tables.map(({ name: table, sql }) => ({
    name: table,
    columns: columns
      .all(table)
      .filter(({ name }) => name !== SEARCH_ROW)
      .map(({ name, type, pk }): Column => {
        const isSerial = pk > 0 && /\bautoincrement\b/i.test(sql);
        return isSerial
          ? { name, kind: 'serial', last: lastOf(table) }
          : { name, kind: kindOf(type) };
      }),
  }));
}

export function openSqliteSnapshot(): Snapshot {
  const connection = new Database(dataPath('database'), { readonly: true, fileMustExist: true });
  try {
    connection.exec('begin');
    return {
      tables: describe(connection),
      select: <Row>(sql: string): Iterable<Row> => connection.prepare<[], Row>(sql).iterate(),
      expression: ({ name }) => quoted(name),
      close: () => void connection.close(),
    };
  } catch (error) {
    connection.close();
    throw error;
  }
}
