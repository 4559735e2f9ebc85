import { expect, test } from 'vitest';
import { matchName, numberKey } from './match-name';

const NUMBERS = [
  '00417',
  '417',
  'HT-2019/44',
  '44',
  'İSK-7',
  'İSK-77',
  '1E5',
  '2026',
  '5',
  '1',
  'R-2026-01-12',
];
const known = new Map(NUMBERS.map((number) => [numberKey(number), number]));

test.each([
  ['00417.pdf', ['00417'], null],
  ['Vinç_00417_rapor (1).PDF', ['00417'], null],
  ['004170.pdf', [], null],
  ['A00417.pdf', [], null],
  ['HT-2019-44.pdf', ['HT-2019/44'], null],
  ['ht2019_44 Hava Tankı.pdf', ['HT-2019/44'], null],
  ['HT-201-944.pdf', [], null],
  ['isk 7.pdf', ['İSK-7'], null],
  ['ISK-77.pdf', ['İSK-77'], null],
  ['İSK-7.pdf'.normalize('NFD'), ['İSK-7'], null],
  ['00417 ve 1E5.pdf', ['00417', '1E5'], null],
  ['İSK-7 5.3.2026.pdf', ['İSK-7'], '2026-03-05'],
  ['2026-03-05_1e5.pdf', ['1E5'], '2026-03-05'],
  ['00417_20260305.pdf', ['00417'], '2026-03-05'],
  ['00417 5 Mart 2026.pdf', ['00417'], '2026-03-05'],
  ['00417 05.03.2025 05.03.2026.pdf', ['00417'], null],
  ['R-2026-01-12.pdf', ['R-2026-01-12'], null],
])('%s names %j and the date %s', (name, numbers, date) => {
  const found = matchName(name, (key) => known.has(key));
  expect(found.keys.map((key) => known.get(key))).toEqual(numbers);
  expect(found.date).toBe(date);
});
