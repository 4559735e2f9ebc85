import { z } from 'zod';
import {
  englishName,
  isAlwaysSet,
  type Field,
  type Fields,
  type TextListField,
} from '../content/field';
import { isLink, isMediaAddress, isWebAddress, MAX_LINK_LENGTH } from '../content/links';
import { isMonthDay } from '../dates';
import type { ErrorCode } from '../errors';
import { day, email, line, paragraphs } from './fields';
import { phone } from './phone-field';

function address(holds: (text: string) => boolean, code: ErrorCode): z.ZodType {
  return z.string().trim().max(MAX_LINK_LENGTH).refine(holds, code);
}

const color = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite((typed) => typed.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3'))
  .regex(/^#[0-9a-f]{6}$/, 'invalid_color');

function isCoordinates(text: string): boolean {
  const [, latitude, longitude] = /^(-?\d+(?:\.\d+)?), ?(-?\d+(?:\.\d+)?)$/.exec(text) ?? [];
  return Math.abs(Number(latitude)) <= 90 && Math.abs(Number(longitude)) <= 180;
}

function textList({ separator, max, maxItems }: TextListField): z.ZodType {
  const at = separator === 'comma' ? /[,\n]/ : '\n';
  return z.preprocess(
    (sent) => {
      const texts: unknown[] = Array.isArray(sent) ? sent : [sent ?? ''];
      return texts
        .flatMap((text) => (typeof text === 'string' ? text.split(at) : [text]))
        .filter((text) => !isBlank(text));
    },
    z.array(line(max)).max(maxItems),
  );
}

/** A field's value when it is not empty. */
function filledValue(field: Field): z.ZodType {
  switch (field.kind) {
    case 'line':
      return line(field.max);
    case 'paragraphs':
    case 'richText':
      return paragraphs(field.max);
    case 'slug':
      return line(200);
    case 'url':
      return address(isWebAddress, 'invalid_url');
    case 'link':
      return address(isLink, 'invalid_link');
    case 'image':
    case 'file':
      return address(isMediaAddress, 'invalid_media');
    case 'email':
      return email;
    case 'phone':
      return phone;
    case 'color':
      return color;
    case 'day':
      return day;
    case 'monthDay':
      return z.string().trim().refine(isMonthDay, 'invalid_month_day');
    case 'coordinates':
      return line(60).refine(isCoordinates, 'invalid_coordinates');
    case 'textList':
      return textList(field);
    case 'choice':
      return z.enum(Object.keys(field.choices));
    case 'integer':
      return z.int().min(field.min).max(field.max);
    case 'boolean':
      return z.boolean();
  }
}

function isBlank(sent: unknown): boolean {
  return sent === null || (typeof sent === 'string' && sent.trim() === '');
}

/** Forms send numbers as text. A text that is no number takes the field's default. */
function typedValue(field: Field, sent: unknown): unknown {
  if (isBlank(sent)) return null;
  if (field.kind !== 'integer' || typeof sent !== 'string') return sent;
  const number = Number.parseInt(sent, 10);
  return Number.isNaN(number) ? field.default : number;
}

/** Checks one value as it is sent. An empty one becomes `null`, unless it is required. */
export function sentValue(field: Field, required: boolean): z.ZodType {
  const filled = filledValue(field);
  if (field.kind === 'textList') return filled;
  return z.preprocess((sent) => typedValue(field, sent), required ? filled : filled.nullable());
}

type Shape = Record<string, z.ZodType>;

/** The fields of a request. An edit may leave out any of them, but not empty a required one. */
export function sentShape(fields: Fields, purpose: 'create' | 'edit'): Shape {
  const shape: Shape = {};
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind === 'group') {
      shape[name] = z.object(sentShape(field.fields, purpose)).optional();
    } else if (!field.readOnly) {
      const value = sentValue(field, field.required === true);
      shape[name] = field.required && purpose === 'create' ? value : value.optional();
      if (field.bilingual) shape[englishName(name)] = sentValue(field, false).optional();
    }
  }
  return shape;
}

function answeredValue(field: Field, alwaysSet: boolean): z.ZodType {
  if (field.kind === 'textList') return z.array(z.string());
  const isText = !['choice', 'integer', 'boolean'].includes(field.kind);
  const value = isText ? z.string() : filledValue(field);
  return (alwaysSet ? value : value.nullable()).describe(field.label.en);
}

export function answeredShape(fields: Fields): Shape {
  const shape: Shape = {};
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind === 'group') {
      shape[name] = z.object(answeredShape(field.fields));
    } else {
      shape[name] = answeredValue(field, isAlwaysSet(field));
      if (field.bilingual) shape[englishName(name)] = answeredValue(field, false);
    }
  }
  return shape;
}

/** What `sentShape` takes, given the values that a record holds. */
export type SentValues<Values> = {
  [Name in keyof Values]?: Values[Name] extends string[]
    ? string[] | string | null
    : Values[Name] extends object
      ? SentValues<Values[Name]>
      : Values[Name] | null;
};

/** A schema that is built from a descriptor gets its type from the same descriptor. */
export function typed<T>(schema: z.ZodType): z.ZodType<T, T> {
  return schema as z.ZodType<T, T>;
}
