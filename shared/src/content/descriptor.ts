import type { Text } from '../language';
import type { Field, Fields, ValuesOf } from './field';

/** A kind of public content, from which its routes, checks, GraphQL type and forms derive. */
export interface Descriptor {
  /** The name of its Strapi content type. */
  model: string;
  label: Text;
  fields: Fields;
}

export interface ListDescriptor extends Descriptor {
  /** Its routes are under `/api/content/{name}`. */
  name: string;
  plural: Text;
  fields: Readonly<Record<string, Field>>;
  /** The field that names a record. */
  titleField: string;
  /** The field that decides whether visitors see a record, and its two values. */
  visibility: { field: string; shown: string | boolean; hidden: string | boolean };
  /** Whether hidden records are Strapi drafts. Other lists store a flag. */
  drafts?: true;
  /** Ties are ordered by title. */
  sortBy: string;
  /** `q` looks in these fields, in both languages. */
  searchIn: readonly string[];
  filters: readonly string[];
}

export function list<const D extends ListDescriptor>(descriptor: D): D {
  return descriptor;
}

export interface Stamps {
  id: string;
  createdAt: string;
  updatedAt: string;
}

export type RecordOf<D extends ListDescriptor, Media = string> = Stamps &
  ValuesOf<D['fields'], Media>;
