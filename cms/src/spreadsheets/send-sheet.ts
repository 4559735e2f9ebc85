import type { Readable } from 'node:stream';
import { disposition } from '../http/disposition';
import type { Stream } from '../http/send-bytes';
import { config } from '../runtime/current-config';
import { writeCsv } from './csv';
import type { Sheet } from './sheet';
import { writeXlsx } from './xlsx';
import { XLSX_TYPE } from './xlsx-parts';

const FORMATS = {
  xlsx: { type: XLSX_TYPE, write: writeXlsx },
  csv: { type: 'text/csv; charset=utf-8', write: writeCsv },
};

/** The answer of a route whose contract says `response: 'file'`. */
export function sendSheet<Row>(
  format: keyof typeof FORMATS,
  sheet: Omit<Sheet<Row>, 'timeZone'>,
): Stream {
  const { type, write } = FORMATS[format];
  return {
    headers: {
      'Content-Type': type,
      'Content-Disposition': disposition('attachment', `${sheet.name[sheet.language]}.${format}`),
    },
    open: (): Readable => write({ ...sheet, timeZone: config().timeZone }),
  };
}
