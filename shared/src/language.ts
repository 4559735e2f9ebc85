export const LANGUAGES = ['tr', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];
export const DEFAULT_LANGUAGE: Language = 'tr';

/** The site and the SPA share the visitor's choice under this key of `localStorage`. */
export const LANGUAGE_STORAGE_KEY = 'mihenk.language';

/** Tells the server which language the Strapi panel is shown in, which its requests do not say. */
export const PANEL_LANGUAGE_COOKIE = 'mihenk_panel_language';

/** A text in both languages, so that a missing translation is a type error. */
export type Text = Readonly<Record<Language, string>>;
export type TextParams = Readonly<Record<string, string | number>>;

export function isLanguage(value: unknown): value is Language {
  return value === 'tr' || value === 'en';
}

/** The first supported language among tags such as `en-GB`, best first. */
export function firstLanguage(tags: readonly string[]): Language | undefined {
  return tags.map((tag) => tag.trim().toLowerCase().split('-')[0]).find(isLanguage);
}

export function languageOfHeader(acceptLanguage: string | undefined): Language {
  const ranked = (acceptLanguage ?? '')
    .split(',')
    .map((entry) => {
      const [tag = '', weight] = entry.split(/;\s*q=/);
      return { tag, weight: weight === undefined ? 1 : Number(weight) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return firstLanguage(ranked.map(({ tag }) => tag)) ?? DEFAULT_LANGUAGE;
}

/** Picks the language and fills each `{name}` once, so braces in a value stay as typed. */
export function say(text: Text, language: Language, params: TextParams = {}): string {
  return text[language].replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(params, name) ? String(params[name]) : placeholder,
  );
}
