import type { Text } from '@mihenk/shared/language';
import { fold } from '@mihenk/shared/text/fold';
import type { Row, Value } from '../../../spreadsheets/read/workbook';
import type { Field } from './table-kind';

const MAX_TITLE_LENGTH = 100;

export interface Recognised {
  field: string;
  isVague: boolean;
  /** What followed the title in brackets, such as `kg`. */
  unit?: string;
}

/** Without case, accents, spaces and marks, and without the words that a title may leave out. */
function keyOf(title: string): string {
  return fold(title)
    .replaceAll('#', 'no')
    .replace(/[^a-z0-9]/g, '')
    .replace(/(?<=.{3})(tarihi|tarih|date|ay|months?)$/, '');
}

export class Titles {
  private readonly known = new Map<string, Recognised>();

  constructor(fields: Record<string, Field<unknown>>, labels: Record<string, Text>) {
    for (const [field, { titles, vagueTitles }] of Object.entries(fields)) {
      for (const title of vagueTitles?.split(',') ?? [])
        this.known.set(keyOf(title), { field, isVague: true });
      for (const title of [field, ...Object.values(labels[field] ?? {}), ...titles.split(',')])
        this.known.set(keyOf(title), { field, isVague: false });
    }
  }

  recognise(cell: Value | undefined): Recognised | undefined {
    if (typeof cell !== 'string' || cell.length > MAX_TITLE_LENGTH) return undefined;
    const [, title, unit] =
      /^(.+?)\s*[([]([^()[\]]+)[)\]][\s*:]*$/s.exec(cell.normalize('NFKC')) ?? [];
    const withUnit = title ? this.known.get(keyOf(title)) : undefined;
    return this.known.get(keyOf(cell)) ?? (withUnit && { ...withUnit, unit: unit?.trim() });
  }

  /** How many different fields these cells name. */
  count(cells: Row['cells']): number {
    return new Set(cells.flatMap((cell) => this.recognise(cell)?.field ?? [])).size;
  }
}
