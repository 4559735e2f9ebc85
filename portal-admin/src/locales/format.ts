import type { Language } from '@mihenk/shared/language';
import { useTimeZone } from '../api/session';
import { useLanguage } from './use-texts';

interface Format {
  date: (instant: string) => string;
  dateTime: (instant: string) => string;
  /** From `YYYY-MM-DD`, which is the same day in every time zone. */
  day: (day: string) => string;
  /** From `MM-DD`. */
  monthDay: (date: string) => string;
  number: (value: number) => string;
  fileSize: (bytes: number) => string;
}

const SIZE_UNITS = ['Bytes', 'KB', 'MB', 'GB'];

function formatFor(locale: string, timeZone?: string): Format {
  const calendarDay = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
  const date = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone });
  const dateTime = new Intl.DateTimeFormat(locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });
  const monthDay = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'long' });
  const number = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
  return {
    date: (instant) => date.format(new Date(instant)),
    dateTime: (instant) => dateTime.format(new Date(instant)),
    day: (day) => calendarDay.format(new Date(`${day}T12:00`)),
    monthDay: (day) => monthDay.format(new Date(`2000-${day}T12:00`)),
    number: (value) => number.format(value),
    fileSize: (bytes): string => {
      const power = Math.max(
        0,
        SIZE_UNITS.findLastIndex((_unit, index) => bytes >= 1024 ** index),
      );
      return `${number.format(bytes / 1024 ** power)} ${SIZE_UNITS[power]}`;
    },
  };
}

const LOCALES: Record<Language, string> = { tr: 'tr-TR', en: 'en-GB' };
const formats = new Map<string, Format>();

export function formatIn(language: Language, timeZone?: string): Format {
  const key = `${language} ${timeZone}`;
  const format = formats.get(key) ?? formatFor(LOCALES[language], timeZone);
  formats.set(key, format);
  return format;
}

/** Instants are in the firm's time zone, as they are in date filters, exports and mail. */
export function useFormat(): Format {
  return formatIn(useLanguage(), useTimeZone());
}

/** Groups Turkish numbers only: the numbering plans behind `formatPhone` outweigh the portal. */
export function readablePhone(stored: string): string {
  const groups =
    /^(\+90)(\d{3})(\d{3})(\d{2})(\d{2})$/.exec(stored) ?? /^\+90(444)(\d)(\d{3})$/.exec(stored);
  return groups ? groups.slice(1).join(' ') : stored;
}
