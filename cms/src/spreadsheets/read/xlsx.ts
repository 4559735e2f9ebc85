import path from 'node:path/posix';
import { Refusal } from '@mihenk/shared/errors';
import { numberFormat, type NumberFormat } from './number-format';
import { MAX_FILLED_ROWS, tooManyRows, TOP_ROWS, type Row, type Worksheet } from './workbook';
import { readXlsxSheet } from './xlsx-sheet';
import { readXml, TextRuns, type Attributes } from './xml';
import { Zip } from './zip';

const MAX_SHEETS = 200;

interface Link {
  id: string | undefined;
  kind: string;
  part: string;
}

/** The parts that a part names, such as a workbook's sheets. */
async function linksOf(zip: Zip, part: string): Promise<Link[]> {
  const folder = path.dirname(part);
  const links: Link[] = [];
  await readXml(zip, path.join(folder, '_rels', `${path.basename(part)}.rels`), {
    open(name, attributes) {
      if (name !== 'Relationship') return;
      const { Id: id, Type = '', Target = '' } = attributes();
      links.push({
        id,
        kind: path.basename(Type),
        part: path.resolve('/', folder, Target).slice(1),
      });
    },
  });
  return links;
}

async function readStrings(zip: Zip, part: string): Promise<string[]> {
  const strings: string[] = [];
  const runs = new TextRuns();
  await readXml(zip, part, {
    open: (name) => runs.mark(name, true),
    text: (text) => runs.add(text),
    close: (name) => (name === 'si' ? strings.push(runs.take()) : runs.mark(name, false)),
  });
  return strings;
}

async function readFormats(zip: Zip, part: string, from1904: boolean): Promise<NumberFormat[]> {
  const codes = new Map<string | undefined, string | undefined>();
  const formats: NumberFormat[] = [];
  let isInCellStyles = false;
  await readXml(zip, part, {
    open(name, attributes) {
      if (name === 'cellXfs') isInCellStyles = true;
      const { numFmtId: id, formatCode } = attributes();
      if (name === 'numFmt') codes.set(id, formatCode);
      if (name === 'xf' && isInCellStyles)
        formats.push(numberFormat(Number(id), codes.get(id), from1904));
    },
    close(name) {
      if (name === 'cellXfs') isInCellStyles = false;
    },
  });
  return formats;
}

async function findWorkbook(zip: Zip): Promise<string> {
  if (zip.has('mimetype') && zip.has('content.xml'))
    throw new Refusal('import_other_format', { format: 'OpenDocument (.ods)' });
  if (zip.has('xl/workbook.bin'))
    throw new Refusal('import_other_format', { format: 'Excel Binary (.xlsb)' });
  if (zip.has('Index/Document.iwa'))
    throw new Refusal('import_other_format', { format: 'Apple Numbers' });
  if (zip.has('xl/workbook.xml')) return 'xl/workbook.xml';
  const links = zip.has('_rels/.rels') ? await linksOf(zip, '') : [];
  const main = links.find(({ kind }) => kind === 'officeDocument');
  if (!main?.part.startsWith('xl/')) throw new Refusal('import_not_a_table');
  return main.part;
}

/** Whatever the ZIP or the XML throws means the same to the user. */
async function orDamaged<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('import_damaged');
  }
}

async function openSheets(bytes: Buffer): Promise<Worksheet[]> {
  const zip = new Zip(bytes);
  const workbook = await findWorkbook(zip);
  const links = await linksOf(zip, workbook);
  const sheets: Attributes[] = [];
  let from1904 = false;
  await readXml(zip, workbook, {
    open(name, attributes) {
      if (name === 'sheet' && sheets.length < MAX_SHEETS) sheets.push(attributes());
      if (name === 'workbookPr') from1904 ||= ['1', 'true'].includes(attributes().date1904 ?? '');
    },
  });

  const [strings, styles] = ['sharedStrings', 'styles'].map(
    (wanted) => links.find(({ kind, part }) => kind === wanted && zip.has(part))?.part,
  );
  const shared = {
    strings: strings ? await readStrings(zip, strings) : [],
    formats: styles ? await readFormats(zip, styles, from1904) : [],
    general: numberFormat(0, undefined, from1904),
  };

  return sheets.flatMap((sheet): Worksheet[] => {
    const linkId = Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1];
    const link = links.find(({ id, kind }) => id === linkId && kind === 'worksheet');
    if (!link) return [];
    const read = (limit: number): Promise<Row[]> =>
      orDamaged(() => readXlsxSheet(zip, link.part, shared, limit));
    return [
      {
        name: sheet.name?.slice(0, 100) ?? '',
        isHidden: (sheet.state ?? 'visible') !== 'visible',
        top: () => read(TOP_ROWS),
        async rows(): Promise<Row[]> {
          const rows = await read(MAX_FILLED_ROWS);
          if (rows.length > MAX_FILLED_ROWS) throw tooManyRows();
          return rows;
        },
      },
    ];
  });
}

export function openXlsx(bytes: Buffer): Promise<Worksheet[]> {
  return orDamaged(() => openSheets(bytes));
}
