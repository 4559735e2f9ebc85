import type { Language, TextParams } from '@mihenk/shared/language';
import { useTranslation } from 'react-i18next';
import { currentLanguage, i18n, type Texts } from './i18n';
import { common } from './texts';

type Singular<Key> = Key extends `${infer Name}_${'one' | 'other'}` ? Name : Key;
type CommonKey = keyof typeof common.entries;
type Translate<Key> = (key: Singular<Key | CommonKey>, params?: TextParams) => string;

/** Translates the keys of a feature's texts, and those of the common ones. */
export function useTexts<Key extends string = never>(texts?: Texts<Key>): Translate<Key> {
  const { t } = useTranslation((texts ?? common).namespace, { i18n, useSuspense: false });
  return (key, params = {}) =>
    t(key, { replace: params, count: typeof params.count === 'number' ? params.count : undefined });
}

export function useLanguage(): Language {
  useTexts();
  return currentLanguage();
}
