import { Refusal } from '@mihenk/shared/errors';
import { CsvError, parse } from 'csv-parse/sync';
import {
  MAX_COLUMNS,
  MAX_FILLED_ROWS,
  tooManyRows,
  TOP_ROWS,
  type Row,
  type TitleCount,
  type Worksheet,
} from './workbook';

const SEPARATORS = ['\t', ';', ',', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[;,\t]*(?:\r\n|\n|\r)/i;
const SAMPLE_LENGTH = 128 * 1024;
const EXCEL_ROWS = 1_048_576;
const EXCEL_COLUMNS = 16_384;

/** Undoes the two ways in which exports keep Excel from reading a text as something else. */
function unwrap(field: string): string | undefined {
  // Old exports pad a field with zeros, and end the file with Ctrl-Z.
  const text = field.replaceAll('\0', '').replaceAll('\x1A', '').trim();
  return (/^="([^"]*)"$/.exec(text)?.[1] ?? text.replace(/^'(?=\s*[=+\-@])/, '')) || undefined;
}

/** The parser keeps a stray quote, and with it the lines that it swallowed up to the next one. */
function isRunOn(field: string, delimiter: string): boolean {
  return field.startsWith('"') && /[\r\n]/.test(field) && field.includes(delimiter);
}

/** The parser builds a whole line before it hands it over, however many fields that takes. */
function refuseEndlessLine(text: string, separator: string): void {
  let fields = 1;
  for (const character of text) {
    if (character === '\n' || character === '\r') fields = 1;
    else if (character === separator && ++fields > EXCEL_COLUMNS)
      throw new Refusal('import_too_heavy');
  }
}

/** Adds to `rows`, so that the caller keeps those before a mistake. */
function parseRows(text: string, delimiter: string, rows: Row[]): void {
  let records = 0;
  const unclosedQuote = (emptyLines: number): Refusal =>
    new Refusal('import_unclosed_quote', { row: records + emptyLines + 1 });
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      on_record: (record: string[], { empty_lines: emptyLines }) => {
        if (record.some((field) => isRunOn(field, delimiter))) throw unclosedQuote(emptyLines);
        const number = ++records + emptyLines;
        const cells = record.slice(0, MAX_COLUMNS).map(unwrap);
        cells.length = cells.findLastIndex(Boolean) + 1;
        if (cells.length > 0) rows.push({ number, cells, width: record.length });
        if (rows.length > MAX_FILLED_ROWS || records > EXCEL_ROWS) throw tooManyRows();
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? unclosedQuote(Number(error.empty_lines)) : error;
  }
}

function topRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  const lines = text.slice(0, SAMPLE_LENGTH).split('\n', 10 * TOP_ROWS);
  try {
    parseRows(lines.join('\n'), separator, rows);
  } catch (error) {
    // The cut may have left a quote open, and another separator may make nonsense of them.
    if (!(error instanceof Refusal)) throw error;
  }
  return rows.slice(0, TOP_ROWS);
}

/** The one that brings out the most known titles, or else splits the most rows. */
function likeliestSeparator(text: string, countTitles: TitleCount): string {
  const candidates = SEPARATORS.map((separator) => {
    const rows = topRows(text, separator);
    const titles = Math.max(0, ...rows.map(({ cells }) => countTitles(cells)));
    const header = rows.find(({ cells }) => countTitles(cells) === titles);
    const split = rows.filter(({ cells }) => cells.length > 1).length;
    // In a list of names alone, a comma is part of a name.
    return {
      separator,
      titles,
      split: titles === 1 && header?.cells.length === 1 ? -split : split,
    };
  });
  return candidates.sort((a, b) => b.titles - a.titles || b.split - a.split)[0]?.separator ?? ',';
}

export function openCsv(content: string, countTitles: TitleCount): Worksheet {
  // Excel does not show this line, so it has no row number.
  const [line = '', named] = SEPARATOR_LINE.exec(content) ?? [];
  const text = content.slice(line.length);
  const separator = named ?? likeliestSeparator(text, countTitles);
  return {
    name: null,
    isHidden: false,
    top: async () => topRows(text, separator),
    async rows(): Promise<Row[]> {
      const rows: Row[] = [];
      refuseEndlessLine(text, separator);
      parseRows(text, separator, rows);
      return rows;
    },
  };
}
