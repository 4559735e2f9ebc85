import type { Text } from '../language';
import type { Descriptor, ListDescriptor } from './descriptor';
import { leavesOf, type Leaf } from './field';
import { LISTS } from './lists';
import { isActive } from './common-fields';
import { SETTINGS_RECORDS } from './settings';

// How descriptors are laid out in Strapi, which the server and the panel must agree on.

export const DESCRIPTORS: readonly Descriptor[] = [
  ...Object.values(LISTS),
  ...Object.values(SETTINGS_RECORDS),
];

export const RICH_TEXT_FIELD = 'rich-text';

export interface Attribute extends Leaf {
  /** Groups are flattened into the name: `seo.metaTitle` is stored as `seoMetaTitle`. */
  name: string;
}

export type ContentUid = `api::content.${string}`;

export function uidOf({ model }: Descriptor): ContentUid {
  return `api::content.${model}`;
}

export function isList(descriptor: Descriptor): descriptor is ListDescriptor {
  return 'visibility' in descriptor;
}

export function displayName(descriptor: Descriptor): Text {
  return isList(descriptor) ? descriptor.plural : descriptor.label;
}

export function hasDrafts(descriptor: Descriptor): boolean {
  return isList(descriptor) && descriptor.drafts === true;
}

export function isLocalized(descriptor: Descriptor): boolean {
  return leavesOf(descriptor.fields).some(({ field }) => field.bilingual);
}

/** Beside each media relation lies a text, for an outside address in place of a file. */
export function linkAttribute(name: string): string {
  return `${name}Link`;
}

function flatName([first = '', ...rest]: readonly string[]): string {
  const tail = rest.map((name) => name.charAt(0).toUpperCase() + name.slice(1));
  return [first, ...tail].join('').replace(/Tr$/, '');
}

/** Strapi reserves the name `status`, so visibility is its publication state or the flag `isActive`. */
function storedFields(descriptor: Descriptor): Attribute[] {
  return leavesOf(descriptor.fields).flatMap((leaf): Attribute[] => {
    if (leaf.field.kind === 'integer' && leaf.field.sizeOf) return [];
    if (!isList(descriptor) || leaf.path[0] !== descriptor.visibility.field) {
      return [{ ...leaf, name: flatName(leaf.path) }];
    }
    return descriptor.drafts
      ? []
      : [{ name: 'isActive', path: leaf.path, field: isActive, labels: [isActive.label] }];
  });
}

const known = new Map<Descriptor, readonly Attribute[]>();

/** The stored fields. They are asked for with every row that is read, and so worked out once. */
export function attributesOf(descriptor: Descriptor): readonly Attribute[] {
  const attributes = known.get(descriptor) ?? storedFields(descriptor);
  known.set(descriptor, attributes);
  return attributes;
}
