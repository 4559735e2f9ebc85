import type { ErrorCode, Problem } from '@mihenk/shared/errors';
import { fold } from '@mihenk/shared/text/fold';
import { shownNumber } from './number-format';
import type { Value } from './workbook';

/** What a cell means, or why that cannot be told. `null` is a cell that says "none". */
export type Reading<T> = T | null | Problem;

const MAX_QUOTED = 60;
/** Excel keeps no more digits of a number. */
const EXACT_BELOW = 1e15;
const ERROR_TEXT =
  /^#(#+|N\/A|YOK|(DIV\/0|SAYI\/0|BÖL\/0|VALUE|DEĞER|REF|BAŞV|NUM|SAYI|NULL|BOŞ|SPILL|TAŞMA)!|(NAME|AD)\?)$/;
const NONE = /^([-–—]+|yok|n\/a)$/i;

export function isProblem(reading: unknown): reading is Problem {
  return typeof reading === 'object' && reading !== null && 'code' in reading;
}

export function shown(value: Value): string {
  if (typeof value === 'string') return value;
  return 'error' in value ? value.error : shownNumber(value.number, value.format);
}

export function problemAt(code: ErrorCode, value: Value): Problem {
  const text = shown(value);
  const quoted = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return { code, params: { value: quoted } };
}

/** What is wrong with a cell in any column. */
export function brokenCell(value: Value): Problem | undefined {
  if (typeof value !== 'string')
    return 'error' in value ? problemAt('import_cell_error', value) : undefined;
  if (ERROR_TEXT.test(value)) return problemAt('import_cell_error', value);
  return /[\uFFFD\p{Cs}]/u.test(value) ? { code: 'import_cell_encoding' } : undefined;
}

export function saysNone(value: Value): boolean {
  return typeof value === 'string' && NONE.test(value);
}

export function readText(value: Value): Reading<string> {
  if (typeof value === 'string') return value;
  if ('error' in value || value.format.kind === 'date') return { code: 'import_cell_became_date' };
  return shown(value);
}

/** A serial or tax number, in which every character counts. */
export function readIdentifier(value: Value): Reading<string> {
  const isShortened =
    typeof value === 'string'
      ? /^\d([.,]\d+)?E\+\d+$/i.test(value)
      : 'number' in value &&
        (Math.abs(value.number) >= EXACT_BELOW || value.format.kind === 'scientific');
  return isShortened ? problemAt('import_cell_shortened', value) : readText(value);
}

/** Also `12,0`, and `12 ay` where `unit` allows that word. */
export function readWholeNumber(value: Value, unit?: RegExp): Reading<number> {
  if (saysNone(value)) return null;
  if (typeof value !== 'string') {
    const isWhole = 'number' in value && Number.isInteger(value.number);
    return isWhole ? value.number : problemAt('import_cell_number', value);
  }
  const [, number, word] =
    /^(\d+(?:[.,]0{1,2})?|\d(?:[.,]\d+)?e[+-]?\d+) ?([a-z ]*)\.?$/.exec(fold(value)) ?? [];
  const read = Number(number?.replace(',', '.'));
  return Number.isInteger(read) && (!word || unit?.test(word))
    ? read
    : problemAt('import_cell_number', value);
}
