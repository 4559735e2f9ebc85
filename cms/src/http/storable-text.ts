import { Refusal } from '@mihenk/shared/errors';

const MAX_DEPTH = 16;

// PostgreSQL refuses NUL and SQLite cuts at it; half a surrogate pair has no UTF-8 form.
const UNSTORABLE = /[\0\p{Cs}]/u;

/** Refuses, for every route at once, the input that the two databases would not store alike. */
export function refuseUnstorable(value: unknown, path: string[] = []): void {
  if (typeof value === 'string' && UNSTORABLE.test(value))
    throw Refusal.at(path.join('.'), 'invalid_character');
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= MAX_DEPTH) throw new Refusal('malformed_body');
  for (const [key, inner] of Object.entries(value)) refuseUnstorable(inner, [...path, key]);
}
