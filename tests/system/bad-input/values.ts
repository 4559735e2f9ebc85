import type { z } from 'zod';

export type Schema = z.core.JSONSchema.BaseSchema;

/** Stands for the id of a real record, which differs from one installation to the next. */
export class Reference {
  constructor(readonly list: string) {}
}

export const UNKNOWN_IDS = ['no-such', '00000000-0000-4000-8000-000000000000', '99999999999'];

/** The lists that id fields point into, where the field's name does not say. */
const LIST_OF: Record<string, string> = {
  type: 'equipment-types',
  equipment: 'equipment',
  assignee: 'users',
  owner: 'users',
};

/** Tried in order against a field's name. */
const TEXTS: [RegExp, string][] = [
  [/email|address$/i, 'sample@example.com'],
  [/password/i, 'Örnek-parola-2026!'],
  [/phone/i, '0532 123 45 67'],
  [/month$/i, '2031-03'],
  [/(date|day|deadline|from|to|On)$/i, '2031-03-05'],
  [/(url|link|href)/i, 'https://example.com/'],
];

function branchOf(schema: Schema): Schema {
  const branch = (schema.anyOf ?? schema.oneOf)?.find(({ type }) => type !== 'null');
  return branch ? branchOf(branch) : schema;
}

function referenceFor(name: string): Reference | undefined {
  const kind = /^(\w+?)Ids?$/.exec(name)?.[1];
  return kind ? new Reference(LIST_OF[kind] ?? `${kind}s`) : undefined;
}

export function fieldsOf(schema: Schema | undefined): [string, Schema][] {
  return Object.entries(branchOf(schema ?? {}).properties ?? {}) as [string, Schema][];
}

/** A value that the field is likely to accept, so that a fault in another field gets past it. */
export function plausible(name: string, whole: Schema): unknown {
  const schema = branchOf(whole);
  if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const;
  if (schema.format === 'date-time') return '2031-03-05T09:00:00.000Z';
  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        fieldsOf(schema)
          .filter(([field]) => schema.required?.includes(field))
          .map(([field, inner]) => [field, plausible(field, inner)]),
      );
    case 'array':
      return [plausible(name, schema.items as Schema)];
    case 'boolean':
      return true;
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 1, 1);
    default:
      return (
        referenceFor(name) ?? TEXTS.find(([names]) => names.test(name))?.[1] ?? 'Örnek bir metin'
      );
  }
}

/** Values of a wrong type, and those at the edges of the right one, where databases part ways. */
export function badValues(name: string, whole: Schema): unknown[] {
  const schema = branchOf(whole);
  const good = plausible(name, schema);
  if (schema.enum || 'const' in schema) return [null, 'constructor'];
  if (schema.format === 'date-time') return [7, '0000-01-01T00:00:00Z', '9999-12-31T23:59:59Z'];
  switch (schema.type) {
    case 'object':
      return [
        null,
        [],
        ...fieldsOf(schema).flatMap(([field, inner]) =>
          badValues(field, inner).map((bad) => ({ ...(good as object), [field]: bad })),
        ),
      ];
    case 'array':
      return [
        'text',
        [],
        Array(300).fill((good as unknown[])[0]),
        ...badValues(name, schema.items as Schema).map((bad) => [bad]),
      ];
    case 'boolean':
      return [null, 'maybe'];
    case 'integer':
    case 'number':
      return ['many', -1, 0.5, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308];
    default: {
      const wrong = [null, { length: 1 }, 'a\0b'];
      if (good instanceof Reference) return [...wrong, ...UNKNOWN_IDS];
      if (good === '2031-03-05') return [...wrong, '2031-02-30', '0000-01-01', '9999-12-31'];
      // Each of these letters grows when it is folded, sorted or encoded.
      const longest = 'İǆ'.repeat(3000).slice(0, schema.maxLength);
      return [...wrong, ' ', `%_\\'"*(<`, longest];
    }
  }
}
