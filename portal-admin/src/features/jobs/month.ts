import { addDays } from '@mihenk/shared/dates';
import type { Language } from '@mihenk/shared/language';

// Days are `YYYY-MM-DD` and months `YYYY-MM`. They are reckoned in UTC, which has no clock changes.

function dateOf(day: string): Date {
  return new Date(`${day}T00:00:00Z`);
}

export function monthOf(day: string): string {
  return day.slice(0, 7);
}

export function addMonths(month: string, months: number): string {
  const date = dateOf(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + months);
  return monthOf(date.toISOString());
}

export function lastDayOf(month: string): string {
  return addDays(`${addMonths(month, 1)}-01`, -1);
}

function mondayOf(day: string): string {
  return addDays(day, -((dateOf(day).getUTCDay() + 6) % 7));
}

/** Whole weeks from Monday, with the neighbouring months' days that fill them. */
export function weeksOf(month: string): string[][] {
  const weeks: string[][] = [];
  const last = lastDayOf(month);
  for (let monday = mondayOf(`${month}-01`); monday <= last; monday = addDays(monday, 7))
    weeks.push(Array.from({ length: 7 }, (_, index) => addDays(monday, index)));
  return weeks;
}

function sameDayIn(month: string, day: string): string {
  const [same, last] = [month + day.slice(7), lastDayOf(month)];
  return same < last ? same : last;
}

/** Where a key takes the focus in a month's grid, if it is one that moves it. */
export function dayAfterKey(day: string, key: string): string | undefined {
  return {
    ArrowLeft: addDays(day, -1),
    ArrowRight: addDays(day, 1),
    ArrowUp: addDays(day, -7),
    ArrowDown: addDays(day, 7),
    Home: mondayOf(day),
    End: addDays(mondayOf(day), 6),
    PageUp: sameDayIn(addMonths(monthOf(day), -1), day),
    PageDown: sameDayIn(addMonths(monthOf(day), 1), day),
  }[key];
}

const STYLES = {
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'short' },
  day: { dateStyle: 'full' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export function nameOf(style: keyof typeof STYLES, day: string, language: Language): string {
  const locale = language === 'en' ? 'en-GB' : language;
  return dateOf(day).toLocaleDateString(locale, { ...STYLES[style], timeZone: 'UTC' });
}
