import {
  attributesOf,
  isList,
  linkAttribute,
  type Attribute,
} from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { englishName, isMedia } from '@mihenk/shared/content/field';
import type { PublicMedia } from '@mihenk/shared/content/public-content';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '@mihenk/shared/language';
import { bytesOf, type Data, type MediaRow, type Row, type Version } from './rows';

// Translates between a record, which holds both languages, and Strapi's row for each.

/** Values by the names of the HTTP contract, with groups nested. */
export type Values = Record<string, unknown>;

export function pathIn({ path, field }: Attribute, language: Language): readonly string[] {
  if (language === 'tr' || !field.bilingual) return path;
  return path.map((name, depth) => (depth === path.length - 1 ? englishName(name) : name));
}

/** One value of a record: a field in one language. */
export interface Slot {
  /** The path, with dots. */
  name: string;
  path: readonly string[];
  attribute: Attribute;
  language: Language;
}

/** Every value that an editor can set. */
export function slotsOf(descriptor: Descriptor): Slot[] {
  return attributesOf(descriptor)
    .filter(({ field }) => !field.readOnly)
    .flatMap((attribute) =>
      (attribute.field.bilingual ? LANGUAGES : [DEFAULT_LANGUAGE]).map((language) => {
        const path = pathIn(attribute, language);
        return { name: path.join('.'), path, attribute, language };
      }),
    );
}

export function valueAt(values: Values, path: readonly string[]): unknown {
  return path.reduce<unknown>((group, name) => (group as Values | undefined)?.[name], values);
}

export function setAt(
  values: Values,
  [name = '', ...rest]: readonly string[],
  value: unknown,
): void {
  if (rest.length === 0) values[name] = value;
  else setAt((values[name] ??= {}) as Values, rest, value);
}

function mediaOf(row: Row | undefined, name: string): PublicMedia | null {
  const file = row?.[name] as MediaRow | null | undefined;
  const url = file?.url ?? (row?.[linkAttribute(name)] as string | null | undefined);
  if (!url) return null;
  return {
    url,
    mime: file?.mime ?? null,
    size: file ? bytesOf(file) : null,
    width: file?.width ?? null,
    height: file?.height ?? null,
    alt: file?.alternativeText ?? null,
    updatedAt: file?.updatedAt ?? null,
  };
}

type MediaForm = 'address' | 'details';

function valueOf(row: Row | undefined, { name, field }: Attribute, form: MediaForm): unknown {
  if (isMedia(field)) {
    const media = mediaOf(row, name);
    return form === 'details' ? media : (media?.url ?? null);
  }
  const stored = row?.[name] ?? null;
  if (field.kind !== 'textList') return stored;
  return typeof stored === 'string' && stored ? stored.split('\n') : [];
}

/** A row from before a field was added has no value for it, nor has one whose file was deleted. */
function fallbackOf({ field }: Attribute, form: MediaForm): unknown {
  if ('default' in field) return field.default;
  return field.required && (!isMedia(field) || form === 'address') ? '' : null;
}

/** Every field of a version but its visibility, which is not a matter of one version. */
export function valuesOf(descriptor: Descriptor, { tr, en }: Version, form: MediaForm): Values {
  const values: Values = {};
  for (const attribute of attributesOf(descriptor)) {
    setAt(values, attribute.path, valueOf(tr, attribute, form) ?? fallbackOf(attribute, form));
    if (attribute.field.bilingual) {
      setAt(values, pathIn(attribute, 'en'), valueOf(en, attribute, form));
    }
  }
  for (const [name, field] of Object.entries(descriptor.fields)) {
    if (field.kind === 'integer' && field.sizeOf) {
      values[name] = mediaOf(tr, field.sizeOf)?.size ?? null;
    }
  }
  if (isList(descriptor)) delete values[descriptor.visibility.field];
  return values;
}

function dataOfValue(descriptor: Descriptor, { name, field }: Attribute, value: unknown): Data {
  if (isMedia(field)) return { [name]: null, [linkAttribute(name)]: value };
  if (Array.isArray(value)) return { [name]: value.join('\n') || null };
  if (isList(descriptor) && name === 'isActive') {
    return { isActive: value !== descriptor.visibility.hidden };
  }
  return { [name]: value };
}

/** The given values that belong in one language's row. An image or file is left as its address. */
export function dataOf(descriptor: Descriptor, values: Values, language: Language): Data {
  const data: Data = {};
  for (const attribute of attributesOf(descriptor)) {
    if (language === 'en' && !attribute.field.bilingual) continue;
    const value = valueAt(values, pathIn(attribute, language));
    if (value !== undefined) Object.assign(data, dataOfValue(descriptor, attribute, value));
  }
  return data;
}

/** A row as it would be written again, or only what it shares with the other language. */
export function dataOfRow(descriptor: Descriptor, row: Row, part: 'all' | 'shared'): Data {
  const data: Data = {};
  for (const { name, field } of attributesOf(descriptor)) {
    if (part === 'shared' && field.bilingual) continue;
    data[name] = isMedia(field) ? ((row[name] as MediaRow | null)?.id ?? null) : row[name];
    if (isMedia(field)) data[linkAttribute(name)] = row[linkAttribute(name)];
  }
  return data;
}
