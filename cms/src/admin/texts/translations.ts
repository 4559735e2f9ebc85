import { ERRORS } from '@mihenk/shared/errors';
import type { Language, Text } from '@mihenk/shared/language';
import { CONTENT_TEXTS } from './content-texts';
import { MISSING_TURKISH } from './missing-turkish';
import { OWN_TEXTS } from './own-texts';

const TEXTS: Record<string, Text> = {
  ...CONTENT_TEXTS,
  ...OWN_TEXTS,
  'mihenk.invalidLink': ERRORS.invalid_link,
};

function inLanguage(language: Language): Record<string, string> {
  return Object.fromEntries(Object.entries(TEXTS).map(([id, text]) => [id, text[language]]));
}

export const TRANSLATIONS = {
  tr: { ...MISSING_TURKISH, ...inLanguage('tr') },
  en: inLanguage('en'),
};
