import {
  DEFAULT_LANGUAGE,
  isLanguage,
  LANGUAGES,
  type Language,
  type Text,
} from '@mihenk/shared/language';
import { createInstance } from 'i18next';

export const i18n = createInstance();

void i18n.init({
  lng: DEFAULT_LANGUAGE,
  fallbackLng: DEFAULT_LANGUAGE,
  fallbackNS: 'common',
  resources: {},
  initAsync: false,
  keySeparator: false,
  // The braces of the shared texts. React does the escaping.
  interpolation: { prefix: '{', suffix: '}', escapeValue: false },
});

export function currentLanguage(): Language {
  return isLanguage(i18n.language) ? i18n.language : DEFAULT_LANGUAGE;
}

export interface Texts<Key extends string> {
  namespace: string;
  entries: Record<Key, Text>;
}

/**
 * The texts of one feature, which load with its code. A text that depends on `count` is two
 * entries, `name_one` and `name_other`, and is asked for as `name`.
 */
export function defineTexts<Key extends string>(
  namespace: string,
  entries: Record<Key, Text>,
): Texts<Key> {
  for (const language of LANGUAGES) {
    const bundle = Object.entries<Text>(entries).map(([key, text]) => [key, text[language]]);
    i18n.addResourceBundle(language, namespace, Object.fromEntries(bundle));
  }
  return { namespace, entries };
}
