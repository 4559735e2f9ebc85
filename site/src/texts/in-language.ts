import type { Language, Text } from '@mihenk/shared/language';

export function inLanguage<Key extends string>(
  texts: Readonly<Record<Key, Text>>,
  language: Language,
): Record<Key, string> {
  const entries = Object.entries<Text>(texts).map(([key, text]) => [key, text[language]]);
  return Object.fromEntries(entries) as Record<Key, string>;
}
