import {
  attributesOf,
  DESCRIPTORS,
  displayName,
  linkAttribute,
  uidOf,
  type Attribute,
} from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { isMedia, type Field } from '@mihenk/shared/content/field';
import type { Text } from '@mihenk/shared/language';

const ONE_PER_LINE = { tr: 'Her satıra bir madde yazın.', en: 'Write one entry per line.' };
const COLOR_FORM = { tr: 'Örnek: #1e40af', en: 'For example #1e40af' };
const OUTSIDE = { tr: 'dosya yerine dış adres', en: 'outside address in place of a file' };

const STRAPI_COLUMNS: Record<string, Text> = {
  createdAt: { tr: 'Oluşturulma', en: 'Created' },
  updatedAt: { tr: 'Son güncelleme', en: 'Last changed' },
};

export function hintOf(field: Field): Text | undefined {
  if (field.kind === 'textList') return ONE_PER_LINE;
  return field.kind === 'color' ? COLOR_FORM : field.hint;
}

export function hintId(descriptor: Descriptor, { name }: Attribute): string {
  return `mihenk.hint.${descriptor.model}.${name}`;
}

function joined(texts: readonly Text[]): Text {
  return { tr: texts.map(({ tr }) => tr).join(': '), en: texts.map(({ en }) => en).join(': ') };
}

function textsOf(descriptor: Descriptor): Record<string, Text> {
  const labelId = (name: string): string =>
    `content-manager.content-types.${uidOf(descriptor)}.${name}`;
  // Strapi looks a type's name up with the schema's display name as the id.
  const texts = { [displayName(descriptor).tr]: displayName(descriptor) };
  for (const [name, label] of Object.entries(STRAPI_COLUMNS)) texts[labelId(name)] = label;

  for (const attribute of attributesOf(descriptor)) {
    const { name, field, labels } = attribute;
    const hint = hintOf(field);
    texts[labelId(name)] = joined(labels);
    if (hint) texts[hintId(descriptor, attribute)] = hint;
    if (isMedia(field)) texts[labelId(linkAttribute(name))] = joined([field.label, OUTSIDE]);
  }
  return texts;
}

/** The names, labels and hints of every content type, under the ids that the panel asks for. */
export const CONTENT_TEXTS: Record<string, Text> = Object.fromEntries(
  DESCRIPTORS.flatMap((descriptor) => Object.entries(textsOf(descriptor))),
);
