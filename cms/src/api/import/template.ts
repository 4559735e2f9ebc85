import { IMPORT_FIELDS, type ImportKind } from '@mihenk/shared/import/fields';
import type { Language, Text } from '@mihenk/shared/language';
import type { Stream } from '../../http/send-bytes';
import { sendSheet } from '../../spreadsheets/send-sheet';
import type { Column } from '../../spreadsheets/sheet';

const NAMES: Record<ImportKind, Text> = {
  equipment: { tr: 'Ekipman şablonu', en: 'Equipment template' },
  organizations: { tr: 'Firma şablonu', en: 'Organizations template' },
};

const FORMATS: Record<string, Column<never>['format']> = {
  year: 'number',
  intervalMonths: 'number',
  lastInspectionDate: 'day',
  nextDueDate: 'day',
};

/** It has no sample row, which could be imported by mistake. */
export function sendTemplate(kind: ImportKind, language: Language): Stream {
  const columns = Object.entries<Text>(IMPORT_FIELDS[kind])
    .filter(([field]) => field !== 'organization')
    .map(([field, title]) => ({
      title,
      width: field === 'name' || field === 'address' ? 40 : undefined,
      format: FORMATS[field] ?? 'typed',
      cell: (): null => null,
    }));
  return sendSheet('xlsx', { name: NAMES[kind], columns, rows: [], language });
}
