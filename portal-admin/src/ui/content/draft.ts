import {
  englishName,
  leavesOf,
  type Field,
  type Fields,
  type Leaf,
} from '@mihenk/shared/content/field';
import type { Language, Text } from '@mihenk/shared/language';
import { formatPhone } from '@mihenk/shared/text/phone';

export type Values = Record<string, unknown>;

/** One input of a form: a field, or one language of a bilingual field. */
export interface Slot {
  /** As the API names it: `seo.metaTitleEn`. */
  name: string;
  field: Field;
  labels: readonly Text[];
  language?: Language;
}

/** The fields that can be edited: all of them, or those at and under the names, in their order. */
export function editableLeaves(fields: Fields, names?: readonly string[]): Leaf[] {
  const leaves = leavesOf(fields).filter(({ field }) => !field.readOnly);
  const under = (name: string): Leaf[] =>
    leaves.filter(({ path }) => `${path.join('.')}.`.startsWith(`${name}.`));
  return names ? names.flatMap(under) : leaves;
}

export function slotsOf({ path, field, labels }: Leaf): Slot[] {
  const name = path.join('.');
  return field.bilingual
    ? [
        { name, field, labels, language: 'tr' },
        { name: englishName(name), field, labels, language: 'en' },
      ]
    : [{ name, field, labels }];
}

export function valueAt(values: unknown, name: string): unknown {
  return name.split('.').reduce((inner, key) => (inner as Values | undefined)?.[key], values);
}

export function collect(slots: Slot[], valueOf: (slot: Slot) => unknown): Values {
  const values: Values = {};
  for (const slot of slots) {
    const keys = slot.name.split('.');
    const last = keys.pop() ?? '';
    keys.reduce((outer, key) => (outer[key] ??= {}) as Values, values)[last] = valueOf(slot);
  }
  return values;
}

function asTyped(field: Field, value: unknown): string | boolean {
  if (field.kind === 'boolean') return value === true;
  if (field.kind === 'textList' && Array.isArray(value)) {
    return value.join(field.separator === 'comma' ? ', ' : '\n');
  }
  return field.kind === 'phone' && value ? formatPhone(String(value)) : String(value ?? '');
}

/** A record as a form holds it: every value a text, or a switch. The API takes it in that form. */
export function draftOf(slots: Slot[], record: Values): Values {
  return collect(slots, ({ name, field }) => asTyped(field, valueAt(record, name)));
}

export function defaultsOf(slots: Slot[]): Values {
  return collect(slots, ({ field, language }) =>
    'default' in field && language !== 'en' ? field.default : undefined,
  );
}

export function differing(slots: Slot[], one: Values, other: Values): Slot[] {
  return slots.filter(({ name }) => valueAt(one, name) !== valueAt(other, name));
}

/** Their draft, with what was typed here since `before` laid over it. */
export function merged(slots: Slot[], before: Values, mine: Values, theirs: Values): Values {
  const typed = differing(slots, before, mine);
  return collect(slots, (slot) => valueAt(typed.includes(slot) ? mine : theirs, slot.name));
}

export function isBlank(draft: Values, { name }: Slot): boolean {
  return String(valueAt(draft, name)).trim() === '';
}

export function isRequired({ field, language }: Slot): boolean {
  return field.required === true && language !== 'en';
}

export function appliesTo(draft: Values, { onlyFor }: Field): boolean {
  return onlyFor?.includes(String(draft.type)) ?? true;
}
