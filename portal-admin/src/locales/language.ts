import {
  DEFAULT_LANGUAGE,
  firstLanguage,
  LANGUAGE_STORAGE_KEY,
  type Language,
} from '@mihenk/shared/language';
import { i18n } from './i18n';

/** Each in its own language, so that whoever cannot read the page finds theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = { tr: 'Türkçe', en: 'English' };

function show(language: Language): void {
  document.documentElement.lang = language;
  void i18n.changeLanguage(language);
}

// A browser that is set to keep no site data throws on any use of its storage.
function withStorage<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(window.localStorage);
  } catch {
    return undefined;
  }
}

export function detectLanguage(): void {
  const stored = withStorage((storage) => storage.getItem(LANGUAGE_STORAGE_KEY));
  show(firstLanguage([stored ?? '', ...navigator.languages]) ?? DEFAULT_LANGUAGE);
}

export function chooseLanguage(language: Language): void {
  withStorage((storage) => storage.setItem(LANGUAGE_STORAGE_KEY, language));
  show(language);
}
