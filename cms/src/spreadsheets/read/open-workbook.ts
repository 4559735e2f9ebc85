import { Refusal } from '@mihenk/shared/errors';
import { openCsv } from './csv';
import { decodeText } from './decode-text';
import type { TitleCount, Worksheet } from './workbook';
import { openXlsx } from './xlsx';

/** Old Office files, and new ones under a password, are kept in this container. */
const COMPOUND_FILE = 'd0cf11e0';
const ZIP = /^504b(0304|0506)/;

function refuseCompoundFile(bytes: Buffer): never {
  const holds = (stream: string): boolean => bytes.includes(stream, 0, 'utf16le');
  if (holds('EncryptedPackage')) throw new Refusal('import_password');
  if (holds('WordDocument')) throw new Refusal('import_not_a_table');
  throw new Refusal('import_other_format', { format: 'Excel 97–2003 (.xls)' });
}

function refuseOtherThanTable(text: string): void {
  const start = text.slice(0, 2000);
  // What many accounting programs save under the name .xls.
  if (/^\s*<(\?xml|!doctype|html|table|meta|head|div|style)/i.test(start))
    throw new Refusal('import_other_format', { format: 'HTML / XML' });
  const controls = start.match(/(?![\t\r\n\0])\p{Cc}/gu)?.length ?? 0;
  if (/^(%PDF-|\{\\rtf)/.test(start) || controls > 2 + start.length / 50)
    throw new Refusal('import_not_a_table');
}

/** Goes by the content, whatever the file is called. */
export async function openWorkbook(bytes: Buffer, countTitles: TitleCount): Promise<Worksheet[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (ZIP.test(signature)) return openXlsx(bytes);
  if (signature === COMPOUND_FILE) refuseCompoundFile(bytes);
  const text = decodeText(bytes);
  refuseOtherThanTable(text);
  return [openCsv(text, countTitles)];
}
