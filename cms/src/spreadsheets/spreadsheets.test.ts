import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { writeCsv } from './csv';
import type { Cell, Sheet } from './sheet';
import { writeXlsx } from './xlsx';

function sheetOf(rows: Iterable<Cell>): Sheet<Cell> {
  return {
    name: { tr: 'Örnek & Dizin', en: 'Sample' },
    columns: [
      { title: { tr: 'Sıra', en: 'Row' }, cell: () => 1 },
      { title: { tr: 'Değer', en: 'Value' }, cell: (cell) => cell },
    ],
    rows,
    language: 'tr',
    timeZone: 'Europe/Istanbul',
  };
}

const TEXTS = ['=1+1', '+90 532', '-3', '@ad', '007', 'Çelik <b>&"x";\nİkinci satır'];
const OTHERS = [1.5, { day: '2026-03-05' }, { time: '2026-10-28T21:00:00.000Z' }, null];

test('in a workbook text stays text, and dates are date cells on the firm’s clock', async () => {
  const bytes = await buffer(writeXlsx(sheetOf([...TEXTS, 'zil\x07', ...OTHERS])));
  expect((await readSheet(bytes)).map((row) => row[1])).toEqual([
    'Değer',
    ...TEXTS,
    'zil',
    1.5,
    new Date('2026-03-05'),
    new Date('2026-10-29'),
    null,
  ]);
  expect(Buffer.from(unzipSync(bytes)['xl/worksheets/sheet1.xml'] ?? []).toString()).not.toContain(
    '<f>',
  );
});

test('a CSV has a BOM, and no cell that would run as a formula', async () => {
  expect((await buffer(writeCsv(sheetOf([...TEXTS, ...OTHERS])))).toString().split('\r\n')).toEqual(
    [
      '\uFEFFSıra;Değer',
      ...["'=1+1", "'+90 532", "'-3", "'@ad", '007', '"Çelik <b>&""x"";\nİkinci satır"'].map(
        (cell) => `1;${cell}`,
      ),
      ...['1,5', '2026-03-05', '2026-10-29 00:00:00', ''].map((cell) => `1;${cell}`),
      '',
    ],
  );
});

test.each([writeXlsx, writeCsv])('%o lets other work run between its rows', async (write) => {
  let [sinceTurn, longest] = [0, 0];
  function* rows(): Generator<Cell> {
    for (let row = 0; row < 20_000; row += 1) {
      if (sinceTurn === 0) setImmediate(() => (sinceTurn = 0));
      longest = Math.max(longest, (sinceTurn += 1));
      yield `Satır ${row}`;
    }
  }
  await buffer(write(sheetOf(rows())));
  expect(longest).toBeGreaterThan(0);
  expect(longest).toBeLessThan(1000);
});
