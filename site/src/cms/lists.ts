import type { Field } from '@mihenk/shared/content/field';
import { LIST_KEYS, LISTS, type ListKey } from '@mihenk/shared/content/lists';
import type { PublicContent, PublicMedia } from '@mihenk/shared/content/public-content';
import type { Language } from '@mihenk/shared/language';
import { pictureOf } from './entries';
import { localize } from './localize';
import type { Pictures, ShownLists } from './model';
import { prepareRichText } from './rich-text';

/** The values of a record's fields of one kind, English twins included, that are not empty. */
export function valuesOfKind<Value>(
  key: ListKey,
  record: object,
  kind: Field['kind'],
): [string, Value][] {
  const fields: Record<string, Field> = LISTS[key].fields;
  return Object.entries(record).filter(
    ([name, value]) => value !== null && fields[name.replace(/En$/, '')]?.kind === kind,
  );
}

function shown(key: ListKey, record: object, language: Language, pictures: Pictures): object {
  const texts = valuesOfKind<string>(key, record, 'richText').map(([name, html]) => [
    name,
    prepareRichText(html, language, pictures),
  ]);
  const [, image = null] = valuesOfKind<PublicMedia>(key, record, 'image')[0] ?? [];
  return {
    ...localize({ ...record, ...Object.fromEntries(texts) }, language),
    picture: pictureOf(image, pictures),
  };
}

/** Gives every list to the pages, so that a new one needs nothing here. */
export function listsOf(
  content: PublicContent,
  language: Language,
  pictures: Pictures,
): ShownLists {
  const lists = LIST_KEYS.filter((key) => key !== 'items').map((key) => [
    key,
    content[key].map((record) => shown(key, record, language, pictures)),
  ]);
  return Object.fromEntries(lists) as ShownLists;
}
