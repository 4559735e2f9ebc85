import { gzipSync } from 'node:zlib';
import type { ArchiveWriter } from './archive-writer';
import { TABLES, type Table } from './manifest';
import { quoted, type Snapshot } from './snapshot';
import { toArchive } from './values';

/** Tar wants an entry's size ahead of it, so a table is written in pieces that fit in memory. */
const PIECE_LENGTH = 1_000_000;

export function addRows(
  archive: ArchiveWriter,
  table: string,
  piece: number,
  lines: string[],
): Promise<void> {
  const name = `${TABLES}/${encodeURIComponent(table)}/${piece}.jsonl.gz`;
  return archive.add(name, gzipSync(lines.join('\n')));
}

async function copyTable(
  snapshot: Snapshot,
  archive: ArchiveWriter,
  { name, columns }: Table,
): Promise<number> {
  const selected = columns.map((column) => snapshot.expression(column)).join(', ');
  const lines: string[] = [];
  let [count, pieces, length] = [0, 0, 0];
  for await (const row of snapshot.select(`select ${selected} from ${quoted(name)}`)) {
    const line = JSON.stringify(columns.map((column) => toArchive(column, row[column.name])));
    lines.push(line);
    count += 1;
    length += line.length;
    if (length < PIECE_LENGTH) continue;
    await addRows(archive, name, ++pieces, lines.splice(0));
    length = 0;
  }
  if (lines.length > 0) await addRows(archive, name, pieces + 1, lines);
  return count;
}

/** Gives the number of rows. */
export async function copyTables(snapshot: Snapshot, archive: ArchiveWriter): Promise<number> {
  let rows = 0;
  for (const table of snapshot.tables) rows += await copyTable(snapshot, archive, table);
  return rows;
}
