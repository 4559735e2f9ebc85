import { englishName } from '@mihenk/shared/content/field';
import { pick } from '@mihenk/shared/content/translation';
import type { Language } from '@mihenk/shared/language';
import { formatPhone } from '@mihenk/shared/text/phone';
import { isAppPath, isUnder, localizedPath, SERVER, splitLanguage } from '@mihenk/shared/urls';
import type { Localized, Phone } from './model';

export function localize<R extends object>(record: R, language: Language): Localized<R> {
  const fields = Object.entries(record)
    .filter(([name]) => !name.endsWith('En'))
    .map(([name, value]) => [
      name,
      englishName(name) in record ? pick(record, name as never, language) : value,
    ]);
  return Object.fromEntries(fields) as Localized<R>;
}

/** An editor's link to a page of the site leads to that page in the reader's language. */
export function localizeHref(href: string, language: Language): string {
  const [, path, rest] = /^(\/(?!\/)[^?#.]*)([?#].*)?$/.exec(href) ?? [];
  if (!path || isAppPath(path) || splitLanguage(path).language === 'en') return href;
  if (Object.values(SERVER).some((prefix) => isUnder(path, prefix))) return href;
  return localizedPath(path, language) + (rest ?? '');
}

export function phoneOf(stored: string | null): Phone | undefined {
  if (!stored) return undefined;
  const text = formatPhone(stored);
  return { href: `tel:${text.replaceAll(' ', '')}`, text };
}
