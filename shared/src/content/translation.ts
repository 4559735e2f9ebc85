import type { Language } from '../language';
import { englishName, type EnglishName } from './field';

type BilingualName<R> = {
  [Name in keyof R & string]: EnglishName<Name> extends keyof R ? Name : never;
}[keyof R & string];

export interface Picked<Value> {
  value: Value;
  /** The language that the value is in, for the `lang` of the element that shows it. */
  language: Language;
}

export function isEmpty(value: unknown): boolean {
  return Array.isArray(value) ? value.length === 0 : (value ?? '') === '';
}

/** A bilingual field in a language. Where there is no English, the Turkish stands in. */
export function pick<R extends object, Name extends BilingualName<R>>(
  record: R,
  name: Name,
  language: Language,
): Picked<R[Name]> {
  const english = Reflect.get(record, englishName(name)) as R[Name];
  return language === 'en' && !isEmpty(english)
    ? { value: english, language: 'en' }
    : { value: record[name], language: 'tr' };
}
