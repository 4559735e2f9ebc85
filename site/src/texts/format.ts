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
