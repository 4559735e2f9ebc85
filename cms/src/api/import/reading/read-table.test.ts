import { readFileSync } from 'node:fs';
import { Refusal } from '@mihenk/shared/errors';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { csvOf, workbookParts, xlsxOf, zipOf } from '../../../../../tests/api/support/workbooks';
import { readTable } from './read-table';

const CLOCK = { timeZone: 'Europe/Istanbul', today: '2026-12-01' };

const sample = (name) =>
  readFileSync(new URL(`../../../../../tests/api/samples/${name}`, import.meta.url));
const read = (file, choices = {}, kind = 'equipment') =>
  readTable(Buffer.from(file), kind, choices, CLOCK);
const withoutRows = ({ entries }) => entries.map(({ row: _row, ...values }) => values);
const placesOf = ({ listed }) => listed.map(({ row, field, code }) => [row, field, code]);

/** One value under one title, as it is read or else the code of its problem. */
async function cellAs(title, cell, kind) {
  const { entries, problems } = await read(
    xlsxOf([
      ['Name', title],
      ['Örnek', cell],
    ]),
    {},
    kind,
  );
  return problems.listed[0]?.code ?? Object.values(entries[0])[2];
}

describe('cells', () => {
  test.each([
    ['Seri No', { number: 417, format: '00000' }, '00417'],
    ['Seri No', { number: 417, format: '"SN-"000\\-00' }, 'SN-004-17'],
    ['Seri No', { number: 1234567, format: '00000' }, '1234567'],
    ['Seri No', { xml: '<v>1.23456789012E+11</v>' }, '123456789012'],
    ['Seri No', { xml: '<v>1.23456789012345E+17</v>' }, 'import_cell_shortened'],
    ['Seri No', { number: 100000, format: 11 }, 'import_cell_shortened'],
    ['Seri No', '1,23E+11', 'import_cell_shortened'],
    ['Seri No', { number: 46086, format: 'd\\-mmm' }, 'import_cell_became_date'],
    ['Seri No', 'Yok', undefined],
    ['Marka', { type: 'str', xml: '<f>A1&amp;B1</f><v>A &amp; B &#x1D49C;</v>' }, 'A & B 𝒜'],
    [
      'Marka',
      {
        type: 'inlineStr',
        xml: '<is><r><t>Ör</t></r><r><t>nek_x000A_2</t></r><rPh><t>x</t></rPh></is>',
      },
      'Örnek 2',
    ],
    ['Marka', { type: 'e', xml: '<v>#N/A</v>' }, 'import_cell_error'],
    ['Marka', 'x'.repeat(201), 'too_long'],
    ['Sonraki Kontrol', { xml: '<f>EDATE(A2,12)</f><v>46086</v>' }, '2026-03-05'],
    ['Sonraki Kontrol', { xml: '<f>EDATE(A2,12)</f>' }, 'import_cell_error'],
    ['Son Kontrol', '02.12.2026', 'inspection_in_future'],
    ['Periyot', '6 Ay', 6],
    ['Periyot', '12,0', 12],
    ['Periyot', '2 yıl', 24],
    ['Periyot', '6 ayda 1', 6],
    ['Periyot', 'Yılda 1 kez', 12],
    ['Periyot', '3 yılda bir', 36],
    ['Periyot', 'Senelik', 12],
    ['Periyot', 'Aylık', 1],
    ['Periyot', 'Yılda 2 kez', 'import_cell_number'],
    ['Periyot (Yıl)', 1, 12],
    ['Periyot (Gün)', 30, 'import_cell_number'],
    ['Periyot', 1.5, 'import_cell_number'],
    ['Periyot', '1.000', 'import_cell_number'],
    ['Periyot', 0, 'too_small'],
    ['Kapasite (kg)', 2000, '2000 kg'],
    ['İmal Tarihi', { number: 46086, format: 14 }, 2026],
    ['İmal Yılı', { number: 2019, format: 14 }, 2019],
    ['Kullanım Durumu', 'HURDA', 'retired'],
    ['Durum', 'Pasif', 'retired'],
    ['Durum', 'Uygun değil', undefined],
    ['Status', 'belki', 'import_cell_status'],
  ])('under %s, %j gives %j', async (title, cell, expected) => {
    expect(await cellAs(title, cell)).toBe(expected);
  });

  test.each([
    ['0123456789', '0123456789'],
    [{ number: 123456789, format: '0000000000' }, '0123456789'],
    [1234567890, '1234567890'],
    [123456789, 'import_cell_lost_zero'],
  ])('the tax number %j gives %j', async (cell, expected) => {
    expect(await cellAs('VERGİ NO', cell, 'organizations')).toBe(expected);
  });
});

describe('layout', () => {
  test('finds the table among sheets, headings, merged cells and a total', async () => {
    const rows = [
      [null, 'Ekipman'],
      [],
      [null, 'Sıra', 'Tesis', 'Ekipman', 'Kontrol Tarihi'],
      [null, 1, 'Gebze', 'Vinç', { number: 44624, format: 'dd\\.mm\\.yyyy' }],
      [null, 2, null, 'Kazan'],
      [null, 3],
      [null, 'TOPLAM', null, 2],
    ];
    const sheets = [
      { name: 'Eski', state: 'hidden', rows },
      { name: 'Notlar', rows: [['Açıklama'], ['Örnek']] },
      { name: 'Liste', rows, merged: ['C4:C5'] },
    ];
    const file = zipOf(workbookParts(sheets, { date1904: 'true' }));
    const { entries, layout, notes, problems } = await read(file);
    expect(entries).toEqual([
      { row: 4, name: 'Vinç', site: 'Gebze', lastInspectionDate: '2026-03-05' },
      { row: 5, name: 'Kazan', site: 'Gebze' },
    ]);
    expect(layout).toMatchObject({ sheets: ['Notlar', 'Liste'], sheet: 'Liste', headerRow: 3 });
    expect([problems.count, placesOf(notes)]).toEqual([0, [[7, undefined, 'import_note_skipped']]]);
    expect((await read(file, { sheet: 'Notlar', mapping: { A: 'name' } })).entries).toEqual([
      { row: 2, name: 'Örnek' },
    ]);
    await expect(read(file, { sheet: 'Yok' })).rejects.toMatchObject({
      code: 'import_no_such_sheet',
    });
  });

  test('says when another sheet holds a list too', async () => {
    const rows = [
      ['Ad', 'Seri No'],
      ['Vinç', '7'],
    ];
    const file = zipOf(
      workbookParts([
        { name: 'Gebze', rows },
        { name: 'Aliağa', rows },
      ]),
    );
    expect((await read(file)).notes.listed).toMatchObject([
      { code: 'import_note_other_sheet', params: { sheet: 'Aliağa' } },
    ]);
  });

  test.each(['TOPLAM EKİPMAN;1', 'Toplam: 1 adet', 'Total items;1'])('skips %s', async (total) => {
    expect(withoutRows(await read(`Ad;Tesis\nToplam Debi Ölçer;\n${total}\n`))).toEqual([
      { name: 'Toplam Debi Ölçer' },
    ]);
  });

  test('numbers the rows of a CSV file as Excel shows them', async () => {
    const { entries, problems } = await read(
      'sep=;\nAd;Seri No\n\n"İki\nsatır";="007"\n;8\nBoru 2" çap;007\nA;B;C\n',
    );
    expect(entries).toEqual([{ row: 3, name: 'İki satır', serialNumber: '007' }]);
    expect(placesOf(problems)).toEqual([
      [4, 'name', 'import_name_missing'],
      [6, undefined, 'import_row_too_wide'],
      [5, 'serialNumber', 'import_repeated'],
    ]);
  });

  test('reads a list without titles from its first row, once it is mapped', async () => {
    const { entries } = await read('7;Vinç\n', { headerRow: 0, mapping: { B: 'name' } });
    expect(entries).toEqual([{ row: 1, name: 'Vinç' }]);
  });

  test('keeps the commas in a list of names alone', async () => {
    expect(withoutRows(await read('Ekipman Adı\nKazan, 2. hat\nVinç, 10 t\n'))).toEqual([
      { name: 'Kazan, 2. hat' },
      { name: 'Vinç, 10 t' },
    ]);
  });

  test.each([
    ['Kod;Açıklama\n1;Vinç\n', 'import_no_name_column'],
    ['Ad;Seri No\n', 'import_no_rows'],
    ['Ad;Seri No;Serial number\nVinç;1;2\n', 'import_column_twice'],
    [
      Buffer.concat([Buffer.from('Ekipman Adı\nVinç '), Buffer.from([0xfd])]),
      'import_cell_encoding',
    ],
  ])('%j has the problem %s', async (file, code) => {
    expect((await read(file)).problems.listed).toMatchObject([{ code }]);
  });
});

describe('files that cannot be read', () => {
  const compound = (stream) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
  const declaring = (size) => {
    const file = zipOf({
      ...workbookParts([{ rows: [] }]),
      'xl/worksheets/sheet1.xml': `<a>${'<b/>'.repeat(1e5)}</a>`,
    });
    file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
    return file;
  };

  test.each([
    ['an old workbook', compound('Workbook'), /97–2003/],
    ['one with a password', compound('EncryptedPackage'), /password/],
    ['an OpenDocument file', zipOf({ mimetype: 'x', 'content.xml': '' }), /\.ods/],
    ['a web page called .xls', '<html><table></table></html>', /HTML/],
    ['a PDF', '%PDF-1.7\n', /not an XLSX or CSV/],
    ['a ZIP of something else', zipOf({ 'a.txt': 'a' }), /not an XLSX or CSV/],
    ['a quote that never closes', 'Ad;Tür\nA;B\n"Vinç;B\nC;D\n', /row 3 /],
    ['a quote that closes rows later', 'Ad;Tür\n"Vinç;B\nKazan "K";D\n', /row 2 /],
    ['a part that says it is huge', declaring(2e9), /once unpacked/],
    ['a part that is larger than it says', declaring(100), /damaged/],
    ['a line without end', `Ad;Tür\n${';'.repeat(20_000)}`, /too many cells/],
    ['a row too many', `Ad\n${'A\n'.repeat(50_001)}`, /50,000 rows/],
  ])('%s is named as such', async (_what, file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });
});

describe('properties', () => {
  const word = fc
    .string({ unit: fc.constantFrom(...'abZ019çĞıİşü,;"\'|&</.'), maxLength: 8 })
    .map((text) => `Ş${text}`);
  const items = fc.uniqueArray(
    fc.record({
      name: word,
      serialNumber: fc.nat(99_999).map((number) => String(number).padStart(6, '0')),
      site: word,
      intervalMonths: fc.integer({ min: 1, max: 60 }),
    }),
    { minLength: 1, maxLength: 6, selector: ({ serialNumber }) => serialNumber },
  );
  const TITLES = {
    name: ['EKİPMAN ADI', 'name'],
    serialNumber: [' Seri No. ', 'SERIAL NUMBER'],
    site: ['tesis', 'Site'],
    intervalMonths: ['PERIYOT (AY)', 'Interval (months)'],
  };
  const saving = fc.record({
    order: fc.shuffledSubarray(Object.keys(TITLES), { minLength: 4 }),
    language: fc.nat(1),
    above: fc.subarray([['Periyodik Kontrol Listesi, 2026'], [], ['', '', '', '']]),
    separator: fc.constantFrom(';', ',', '\t'),
    end: fc.constantFrom('\r\n', '\n', '\r'),
    encoding: fc.constantFrom('xlsx', 'utf-8', 'utf-16le', 'utf-16be', 'windows-1254'),
    addBOM: fc.boolean(),
  });

  test('any list is read back, however it is saved', async () => {
    const property = fc.asyncProperty(items, saving, async (list, how) => {
      const { order, language, above, separator, end, encoding, addBOM } = how;
      const rows = [
        ...above,
        order.map((field) => TITLES[field][language]),
        ...list.map((item) => order.map((field) => item[field])),
      ];
      const file =
        encoding === 'xlsx'
          ? xlsxOf(rows)
          : iconv.encode(csvOf(rows, separator, end), encoding, { addBOM });
      const { entries } = await read(file);
      expect(entries).toEqual(
        list.map((item, index) => ({ ...item, row: above.length + index + 2 })),
      );
    });
    await fc.assert(property, { seed: 9, numRuns: 200 });
  });

  const orRefusal = (file) =>
    read(file).catch((error) => {
      expect(error).toBeInstanceOf(Refusal);
      return undefined;
    });
  const damaged = (file) =>
    fc
      .tuple(
        fc.nat(file.length - 1),
        fc.uint8Array({ maxLength: 4 }),
        fc.constantFrom(0, 1, 4, file.length),
      )
      .map(([at, bytes, lost]) =>
        Buffer.concat([file.subarray(0, at), bytes, file.subarray(at + lost)]),
      );
  const parts = workbookParts([
    {
      rows: [
        ['Ad', 'Seri No', 'Son Kontrol'],
        ['Vinç', 417, { number: 46086, format: 'dd.mm.yyyy' }],
      ],
    },
  ]);

  test('a damaged workbook is refused, or gives its own rows or none', async () => {
    const { entries } = await read(zipOf(parts));
    const property = fc.asyncProperty(damaged(zipOf(parts)), async (file) => {
      expect([undefined, [], entries]).toContainEqual((await orRefusal(file))?.entries);
    });
    await fc.assert(property, { seed: 9, numRuns: 300 });
  });

  test('damaged XML or CSV gives rows or a refusal, and no other error', async () => {
    const withPart = ([name, xml]) =>
      damaged(Buffer.from(xml)).map((bytes) => zipOf({ ...parts, [name]: bytes.toString() }));
    const files = fc.oneof(
      fc.uint8Array(),
      damaged(sample('equipment-excel-windows.csv')),
      ...Object.entries(parts).map(withPart),
    );
    await fc.assert(
      fc.asyncProperty(files, async (file) => void (await orRefusal(file))),
      { seed: 9, numRuns: 400 },
    );
  });
});
