import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDay } from './days';
import { numberFormat } from './number-format';

const read = (value) => readDay(value, 'Europe/Istanbul');
const cell = (number, from1904 = false) => ({
  number,
  format: numberFormat(14, undefined, from1904),
});

test.each([
  '05.03.2026',
  '5/3/2026',
  '05-03-2026',
  '05.03.26',
  '2026-03-05',
  '2026/03/05',
  '5 Mart 2026',
  '5 MART 2026 Perşembe',
  '5-Mar-26',
  'March 5th, 2026',
  '05.03.2026 23:59',
  '2026-03-05T00:00:00',
  '2026-03-04T21:30:00.000Z',
  '46086',
  cell(46086),
  cell(46086.999),
  cell(46085.99999999999),
  cell(44624, true),
])('%j is 5 March 2026', (value) => {
  expect(read(value)).toBe('2026-03-05');
});

test.each([
  ['31.02.2026', 'import_cell_no_such_day'],
  ['29.02.2026', 'import_cell_no_such_day'],
  ['2026-31-01', 'import_cell_no_such_day'],
  ['1/31/2026', 'import_cell_month_first'],
  ['Mart 2026', 'import_cell_date'],
  ['03.2026', 'import_cell_date'],
  ['26-03-05', 'import_cell_date'],
  ['05.03.2026 - 06.03.2026', 'import_cell_date'],
  [cell(2026), 'import_cell_date'],
  [cell(1e300), 'import_cell_date'],
])('%j is not guessed at', (value, code) => {
  expect(read(value)).toMatchObject({ code });
});

test('every day is read back from each way of writing it', () => {
  const days = fc.date({
    min: new Date('1971-01-01'),
    max: new Date('2068-12-31'),
    noInvalidDate: true,
  });
  const property = fc.property(days, (date) => {
    const day = date.toISOString().slice(0, 10);
    const written = ['tr-TR', 'en-GB'].flatMap((locale) =>
      ['short', 'medium', 'long', 'full'].map((dateStyle) =>
        date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' }),
      ),
    );
    const count = Date.parse(day) / 86_400_000 + 25_569;
    for (const value of [day, ...written, cell(count), cell(count - 1462, true)])
      expect(read(value), JSON.stringify(value)).toBe(day);
  });
  fc.assert(property, { seed: 9, numRuns: 150 });
});
