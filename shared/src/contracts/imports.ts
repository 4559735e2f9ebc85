import { z } from 'zod';
import { IMPORT_FIELDS, type ImportKind } from '../import/fields';
import { LANGUAGES } from '../language';
import { contract, type FileLimit } from './contract';
import { id } from './fields';
import { IMPORT_LIMITS, MAX_MATCHED_FILES } from './import-limits';
import { flag } from './list';

const text = z.string().nullable();

const problem = z.object({
  /** As the spreadsheet shows it. */
  row: z.int(),
  /** Its title in the file, or its letter if it has none. Empty for a whole row. */
  column: z.string(),
  letter: text,
  code: z.string(),
  message: z.string(),
});
export type ImportProblem = z.output<typeof problem>;

const layout = z.object({
  /** Empty for a CSV file. */
  sheets: z.array(z.string()),
  sheet: text,
  headerRow: z.int(),
  columns: z.array(
    z.object({ letter: z.string(), title: z.string(), example: z.string(), field: text }),
  ),
});
export type ImportLayout = z.output<typeof layout>;

const change = z.object({
  row: z.int(),
  action: z.enum(['created', 'updated']),
  /** By field, as the record will be. */
  values: z.record(z.string(), z.union([z.string(), z.number()]).nullable()),
  /** The fields of an updated record that change. */
  changed: z.array(z.string()),
});
export type ImportChange = z.output<typeof change>;

const result = z.object({
  /** A dry run counts its sound rows. An import that has problems writes and counts nothing. */
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  problems: z.array(problem),
  problemCount: z.int(),
  /** Worth a look, but no obstacle. */
  notes: z.array(problem),
  noteCount: z.int(),
  newSites: z.array(z.string()),
  newTypes: z.array(z.string()),
  /** The first of the rows that change something. */
  changes: z.array(change),
  layout,
});
export type ImportResult = z.output<typeof result>;

/** `A:name,C:serialNumber` becomes fields by column letter. */
function mapping(kind: ImportKind): z.ZodType<Record<string, string>, string> {
  const isPair = ([letter = '', field = '', ...more]: string[]): boolean =>
    /^[A-Z]{1,2}$/.test(letter) && Object.hasOwn(IMPORT_FIELDS[kind], field) && more.length === 0;
  const isUnique = (pairs: string[][]): boolean => new Set(pairs.flat()).size === 2 * pairs.length;
  return z
    .string()
    .max(500)
    .transform((list) => (list === 'none' ? [] : list.split(',').map((pair) => pair.split(':'))))
    .refine((pairs) => pairs.every(isPair) && isUnique(pairs), 'import_mapping')
    .transform((pairs) => Object.fromEntries(pairs));
}

const choices = z.object({
  dryRun: flag.optional(),
  /** Left out, these two and `mapping` are worked out from the column titles. */
  sheet: z.string().max(100).optional(),
  /** 0 for a list without titles. */
  headerRow: z.coerce.number<number>().int().min(0).optional(),
});

/** A plain link cannot set `Accept-Language`. */
const template = z.object({ language: z.enum(LANGUAGES).optional() });

const fileLimit = (): FileLimit => ({ maxMb: IMPORT_LIMITS.mb });

const matchedItem = z.object({
  id,
  name: z.string(),
  serialNumber: text,
  site: text,
  lastInspectionDate: text,
});
export type MatchedItem = z.output<typeof matchedItem>;

const match = z.object({
  name: z.string(),
  items: z.array(matchedItem),
  /** The name fits several items or reports, so `items` are only candidates. */
  isAmbiguous: z.boolean(),
  /** The one date in the name. */
  date: text,
  document: z
    .object({
      id,
      name: z.string(),
      reportNumber: text,
      sha256: text,
      /**
       * `same`: it holds a file of this name and size. Otherwise its report number is in the name,
       * and it is `waiting` for its file or holds an `other` one.
       */
      file: z.enum(['same', 'waiting', 'other']),
      equipmentIds: z.array(id),
    })
    .nullable(),
});
export type FileMatch = z.output<typeof match>;

export const imports = {
  equipment: contract({
    method: 'POST',
    path: '/equipment/import',
    summary:
      'Import an organization’s equipment from XLSX or CSV: all rows, or none if any has a problem. `dryRun=true` writes nothing',
    query: choices.extend({ organizationId: id, mapping: mapping('equipment').optional() }),
    form: z.object({}),
    fileLimit,
    response: result,
  }),
  organizations: contract({
    method: 'POST',
    path: '/organizations/import',
    summary: 'Import organizations from XLSX or CSV, in the same way as equipment',
    query: choices.extend({ mapping: mapping('organizations').optional() }),
    form: z.object({}),
    fileLimit,
    response: result,
  }),
  equipmentTemplate: contract({
    method: 'GET',
    path: '/equipment/import/template',
    summary: 'An empty workbook with the columns of an equipment import',
    query: template,
    response: 'file',
  }),
  organizationsTemplate: contract({
    method: 'GET',
    path: '/organizations/import/template',
    summary: 'An empty workbook with the columns of an import of organizations',
    query: template,
    response: 'file',
  }),
  matchFiles: contract({
    method: 'POST',
    path: '/equipment/import/matches',
    summary:
      'Propose, for each file name, the equipment whose serial or report number it holds. Nothing is written',
    body: z.object({
      organizationId: id,
      files: z
        .array(z.object({ name: z.string().min(1).max(300), size: z.int().min(0).optional() }))
        .min(1)
        .max(MAX_MATCHED_FILES),
    }),
    response: z.object({ items: z.array(match) }),
  }),
};
