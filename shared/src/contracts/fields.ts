import { z } from 'zod';
import { isCalendarDay } from '../dates';
import { isEmail, normalizeEmail } from '../text/email';

// A check names its error by a code of the catalogue; `validate` turns that into a text.

export const id = z.string().min(1).max(64);
export const timestamp = z.iso.datetime();
export const day = z.string().refine(isCalendarDay, 'invalid_date');

/** A field that may be left out, and that an empty value or `null` clears. */
export function optional<T extends z.ZodType<unknown, string>>(
  field: T,
): z.ZodOptional<z.ZodType<z.output<T> | null, string | null>> {
  return z
    .string()
    .nullable()
    .transform((value) => (value?.trim() ? value : null))
    .pipe(field.nullable() as z.ZodType<z.output<T> | null, string | null>)
    .optional();
}

/** One line of text. Pasted line breaks and tabs become spaces. */
export function line(max: number): z.ZodString {
  return z
    .string()
    .overwrite((text) =>
      text
        .normalize('NFC')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
    )
    .min(1)
    .max(max);
}

export function paragraphs(max: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.normalize('NFC').replace(/\r\n?/g, '\n').trim())
    .min(1)
    .max(max);
}

/** For finding an address that is stored already, whatever letters it was accepted with. */
export const storedEmail = z
  .string()
  .overwrite(normalizeEmail)
  .min(1)
  .refine(isEmail, 'invalid_email');

/** A Turkish keyboard has `ı` where others have `i`, and `gmaıl.com` is somebody else's domain. */
export const email = storedEmail.refine((address) => !address.includes('ı'), 'dotless_i');

/** The `updatedAt` that an edit was based on. A record that has moved on answers 409. */
export const basedOn = z.iso.datetime().optional();

/** The same thing sent again under the same key is stored once. */
export const idempotencyKey = optional(line(200));
