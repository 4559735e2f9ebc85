import type { FileLimit } from '../contracts/contract';
import type { Text } from '../language';

interface Common {
  label: Text;
  hint?: Text;
  /** Of a bilingual field only the Turkish is required. */
  required?: true;
  /** Has an English twin: `title` and `titleEn`, or `labelTr` and `labelEn`. */
  bilingual?: true;
  /** Kept by the server; a value that is sent is ignored. */
  readOnly?: true;
  /** The values of the record's `type` that the field is shown for. */
  onlyFor?: readonly string[];
}

export interface TextField extends Common {
  kind: 'line' | 'paragraphs' | 'richText';
  max: number;
  default?: string;
}

/** `url` is an outside web address; `link` may also be a path of this site, `mailto:` or `tel:`. */
export interface FormattedField extends Common {
  kind: 'slug' | 'url' | 'link' | 'email' | 'phone' | 'color' | 'day' | 'monthDay' | 'coordinates';
  default?: string;
}

/** Short texts. Typed as one text, they are split at the separator. */
export interface TextListField extends Common {
  kind: 'textList';
  separator: 'comma' | 'line';
  maxItems: number;
  max: number;
}

export interface ChoiceField extends Common {
  kind: 'choice';
  choices: Readonly<Record<string, Text>>;
  default?: string;
}

export interface IntegerField extends Common {
  kind: 'integer';
  min: number;
  max: number;
  default?: number;
  /** Names a file field. The value is then that file's size, and is not stored. */
  sizeOf?: string;
}

export interface BooleanField extends Common {
  kind: 'boolean';
  default: boolean;
}

/** A file of the media library, named by its `/uploads/…` path, or an outside address. */
export interface MediaField extends Common, FileLimit {
  kind: 'image' | 'file';
}

export type Field =
  | TextField
  | FormattedField
  | TextListField
  | ChoiceField
  | IntegerField
  | BooleanField
  | MediaField;

export interface Group {
  kind: 'group';
  label: Text;
  fields: Fields;
}

export type Fields = Readonly<Record<string, Field | Group>>;

export type EnglishName<Name extends string> = Name extends `${infer Base}Tr`
  ? `${Base}En`
  : `${Name}En`;

export function englishName<Name extends string>(name: Name): EnglishName<Name> {
  return `${name.replace(/Tr$/, '')}En` as EnglishName<Name>;
}

export function isMedia(field: Field): field is MediaField {
  return field.kind === 'image' || field.kind === 'file';
}

/** Whether a record always holds a Turkish value for the field. Other fields may be `null`. */
export function isAlwaysSet(field: Field): boolean {
  return (
    field.required === true ||
    field.kind === 'slug' ||
    field.kind === 'textList' ||
    ('default' in field && field.default !== undefined)
  );
}

type Filled<F, Media> = F extends { kind: 'choice'; choices: infer Choices }
  ? keyof Choices
  : F extends { kind: 'integer' }
    ? number
    : F extends { kind: 'boolean' }
      ? boolean
      : F extends { kind: 'image' | 'file' }
        ? Media
        : string;

type OptionalValue<F, Media> = F extends { kind: 'textList' } ? string[] : Filled<F, Media> | null;

type Value<F, Media> = F extends { kind: 'group'; fields: infer Inner }
  ? ValuesOf<Inner, Media>
  : F extends { kind: 'textList' }
    ? string[]
    : F extends { required: true } | { default: unknown } | { kind: 'slug' }
      ? Filled<F, Media>
      : OptionalValue<F, Media>;

/** Both languages in one object. What is empty is `null`, or `[]` for a list of texts. */
export type ValuesOf<F, Media = string> = {
  -readonly [Name in keyof F]: Value<F[Name], Media>;
} & {
  -readonly [
    Name in keyof F & string as F[Name] extends { bilingual: true } ? EnglishName<Name> : never
  ]: OptionalValue<F[Name], Media>;
};

export interface Leaf {
  /** The names of its groups, then its own. */
  path: readonly string[];
  field: Field;
  /** Its own label after those of its groups. */
  labels: readonly Text[];
}

/** Every field, with the groups unfolded. */
export function leavesOf(fields: Fields): Leaf[] {
  return Object.entries(fields).flatMap(([name, field]) =>
    field.kind === 'group'
      ? leavesOf(field.fields).map((leaf) => ({
          field: leaf.field,
          path: [name, ...leaf.path],
          labels: [field.label, ...leaf.labels],
        }))
      : [{ path: [name], field, labels: [field.label] }],
  );
}
