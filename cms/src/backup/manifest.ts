import { z } from 'zod';

/** Raised when the archive itself is laid out differently. The data's format is another number. */
export const LAYOUT = 1;

/** The entries of an archive, in their order. The last one, the checksum, is the container's. */
export const MANIFEST = 'mihenk-backup.json';
export const SECRET = 'secret';
export const MEDIA = 'media';
export const TABLES = 'tables';
export const FILES = 'files';

const column = z.object({
  name: z.string(),
  kind: z.enum(['serial', 'integer', 'float', 'boolean', 'instant', 'json', 'bytes', 'text']),
  /** Of a serial column: the last number given out, whose row may be gone. */
  last: z.int().optional(),
});

const table = z.object({ name: z.string(), columns: z.array(column) });

export const manifestSchema = z.object({
  layout: z.literal(LAYOUT),
  format: z.int().positive(),
  createdAt: z.iso.datetime(),
  /** False in the backup before an upgrade, which holds the database and the secret alone. */
  withFiles: z.boolean(),
  tables: z.array(table),
  /** Strapi's own description of its tables, which is the same on every database. */
  strapiTables: z.array(z.looseObject({ name: z.string() })),
});

export type Column = z.infer<typeof column>;
export type Table = z.infer<typeof table>;
export type Manifest = z.infer<typeof manifestSchema>;

/** The columns that own private files. They are known by their name, so a new table needs no entry. */
export function fileColumns(tables: readonly Table[]): { table: string; column: string }[] {
  return tables
    .filter(({ name }) => name !== 'loose_files')
    .flatMap(({ name, columns }) => columns.map((each) => ({ table: name, column: each.name })))
    .filter((each) => /(^|_)file_key$/.test(each.column));
}
