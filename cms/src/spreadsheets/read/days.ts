import { dayIn, isCalendarDay } from '@mihenk/shared/dates';
import { fold } from '@mihenk/shared/text/fold';
import { problemAt, saysNone, type Reading } from './values';
import type { Value } from './workbook';

const DAY_MS = 24 * 60 * 60 * 1000;
const [ZERO_1900, ZERO_1904] = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
/** Outside these, a number in a column of dates is a year or a slip rather than a count of days. */
const [EARLIEST, LATEST] = [Date.UTC(1950, 0, 1), Date.UTC(2200, 0, 1)];

const MONTHS = [
  'ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik',
  'january february march april may june july august september october november december',
].map((names) => names.split(' '));

const WEEKDAY =
  /\b(pazartesi|sali|carsamba|persembe|cuma|cumartesi|pazar|(mon|tues|wednes|thurs|fri|satur|sun)day)\b,?/;
const TIME = /[ t,]+\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?(am|pm|oo|os)?$/;
const INSTANT = /^(\d{4}-\d\d-\d\d)[t ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(z|[+-]\d\d:?\d\d)$/;

/** Each names the year, the month and the day. */
const SPELLINGS = [
  /^(?<year>\d{4})[./-](?<month>\d\d?)[./-](?<day>\d\d?)$/,
  /^(?<day>\d\d?)[./, -]+(?<month>\d\d?)[./, -]+(?<year>\d{4})\.?$/,
  /^(?<day>\d\d?)[./](?<month>\d\d?)[./](?<year>\d\d)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[./ -]*(?<month>[a-z]{3,})[./, -]*(?<year>\d{4}|\d\d)$/,
  /^(?<month>[a-z]{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/,
];

function monthOf(name: string): number {
  const found = MONTHS.map((names) => names.findIndex((each) => each.startsWith(name)));
  return Math.max(...found) + 1;
}

function dayOf(year: number, month: number, day: number): string | undefined {
  const text = [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
  return isCalendarDay(text) ? text : undefined;
}

function fromCount(days: number, from1904: boolean, value: Value): Reading<string> {
  // A time a hair short of midnight is how floating point writes the next day.
  const time = (from1904 ? ZERO_1904 : ZERO_1900) + Math.floor(days + 1e-7) * DAY_MS;
  return time >= EARLIEST && time < LATEST
    ? new Date(time).toISOString().slice(0, 10)
    : problemAt('import_cell_date', value);
}

function fromText(typed: string, timeZone: string): Reading<string> {
  const text = fold(typed.slice(0, 80));
  if (/^\d{5}([.,]\d+)?$/.test(text)) return fromCount(parseInt(text), false, typed);
  const [, date = '', clock, zone] = INSTANT.exec(text) ?? [];
  const instant = isCalendarDay(date) ? Date.parse(`${date}T${clock}${zone?.toUpperCase()}`) : NaN;
  if (!Number.isNaN(instant)) return dayIn(timeZone, new Date(instant));

  const bare = text.replace(WEEKDAY, '').replace(TIME, '').trim();
  for (const spelling of SPELLINGS) {
    const { year = '', month = '', day = '' } = spelling.exec(bare)?.groups ?? {};
    if (!year) continue;
    const century = year.length > 2 ? 0 : Number(year) < 70 ? 2000 : 1900;
    const [y, m, d] = [century + Number(year), Number(month) || monthOf(month), Number(day)];
    const isMonthFirst = spelling !== SPELLINGS[0] && m > 12 && dayOf(y, d, m);
    return (
      dayOf(y, m, d) ??
      problemAt(isMonthFirst ? 'import_cell_month_first' : 'import_cell_no_such_day', typed)
    );
  }
  return problemAt('import_cell_date', typed);
}

/** `YYYY-MM-DD`. The day comes first, and a time is dropped unless it names its zone. */
export function readDay(value: Value, timeZone: string): Reading<string> {
  if (saysNone(value)) return null;
  if (typeof value === 'string') return fromText(value, timeZone);
  return 'number' in value
    ? fromCount(value.number, value.format.from1904, value)
    : problemAt('import_cell_date', value);
}
