import { strToU8, zipSync } from 'fflate';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const escape = (text) => text.replace(/[&<>"\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * The parts of a workbook as Excel lays them out, with shared strings. A cell is a text, a number,
 * `{number, format}`, or `{type, xml}` for one written by hand.
 */
export function workbookParts(sheets, { date1904 = 'false' } = {}) {
  const strings = new Map();
  const formats = new Map();
  const indexIn = (map, key) => map.get(key) ?? map.set(key, map.size).get(key);

  function cellXml(cell, place) {
    if (cell === null || cell === undefined || cell === '') return '';
    if (typeof cell === 'string')
      return `<c r="${place}" t="s"><v>${indexIn(strings, cell)}</v></c>`;
    if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
    if (cell.xml) return `<c r="${place}" t="${cell.type ?? 'n'}">${cell.xml}</c>`;
    return `<c r="${place}" s="${indexIn(formats, cell.format) + 1}"><v>${cell.number}</v></c>`;
  }
  const rowXml = (cells, index) =>
    `<row r="${index + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (index + 1))).join('')}</row>`;
  const link = (id, kind, target) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${kind}" Target="${target}"/>`;

  const worksheets = sheets.map(({ rows, merged = [] }, index) => [
    `xl/worksheets/sheet${index + 1}.xml`,
    `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData><mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells></worksheet>`,
  ]);
  const codes = [...formats.keys()];
  const idOf = (format, index) => (typeof format === 'number' ? format : 164 + index);
  return {
    '_rels/.rels': `<Relationships>${link('main', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><workbookPr date1904="${date1904}"/><sheets>${sheets.map(({ name = 'Sayfa1', state = 'visible' }, index) => `<sheet name="${escape(name)}" state="${state}" r:id="s${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${sheets.map((_, index) => link(`s${index}`, 'worksheet', `worksheets/sheet${index + 1}.xml`)).join('')}${link('a', 'styles', 'styles.xml')}${link('b', 'sharedStrings', '/xl/sharedStrings.xml')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.map((code, index) => (typeof code === 'string' ? `<numFmt numFmtId="${idOf(code, index)}" formatCode="${escape(code)}"/>` : '')).join('')}</numFmts><cellXfs><xf numFmtId="0"/>${codes.map((code, index) => `<xf numFmtId="${idOf(code, index)}"/>`).join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst>${[...strings.keys()].map((text) => `<si><t>${escape(text)}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(worksheets),
  };
}

export function zipOf(parts) {
  const entries = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: '2026-01-01' }));
}

export const xlsxOf = (rows, options) => zipOf(workbookParts([{ rows }], options));

export const csvOf = (rows, separator = ';', end = '\r\n') =>
  rows
    .map((cells) =>
      cells
        .map((cell) => String(cell ?? ''))
        .map((text) => (/[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text))
        .join(separator),
    )
    .join(end) + end;
