import type { Column } from './manifest';

/** From what either database answers to the one form that an archive holds as JSON. */
export function toArchive({ kind }: Column, value: unknown): unknown {
  if (value === null) return null;
  if (Buffer.isBuffer(value)) return value.toString('base64');
  switch (kind) {
    case 'boolean':
      return Boolean(value);
    // Strapi's times are milliseconds on SQLite and timestamps on PostgreSQL.
    case 'instant':
      return new Date(value as number | Date).toISOString();
    // PostgreSQL gives its long numbers as text.
    case 'serial':
    case 'integer':
      return Number.isSafeInteger(Number(value)) ? Number(value) : value;
    case 'float':
      return Number(value);
    // SQLite turns JSON that is a bare number into one.
    default:
      return String(value);
  }
}

/** To what Knex stores as Strapi and our own queries would have. */
export function fromArchive({ kind }: Column, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (kind === 'instant') return new Date(value);
  return kind === 'bytes' ? Buffer.from(value, 'base64') : value;
}
