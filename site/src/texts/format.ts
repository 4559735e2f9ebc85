import type { Language } from '@mihenk/shared/language';

const LOCALES = { tr: 'tr-TR', en: 'en-GB' };
const DAY = { dateStyle: 'long', timeZone: 'UTC' } as const;
const DAYS = {
  tr: new Intl.DateTimeFormat(LOCALES.tr, DAY),
  en: new Intl.DateTimeFormat(LOCALES.en, DAY),
};
const UNITS = ['Bytes', 'KB', 'MB', 'GB'];

/** Takes `YYYY-MM-DD`. */
export function formatDay(day: string, language: Language): string {
  return DAYS[language].format(new Date(day));
}

export function formatSize(bytes: number, language: Language): string {
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), UNITS.length - 1);
  const amount = (bytes / 1024 ** power).toLocaleString(LOCALES[language], {
    maximumFractionDigits: 2,
  });
  return `${amount} ${UNITS[power]}`;
}

/** In the reader's time zone. The day is named only if it is not today. */
export function formatMoment(instant: string, language: Language): string {
  const moment = new Date(instant);
  const isToday = moment.toDateString() === new Date().toDateString();
  return moment.toLocaleString(LOCALES[language], {
    timeStyle: 'short',
    dateStyle: isToday ? undefined : 'medium',
  });
}
