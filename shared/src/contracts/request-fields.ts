import { z } from 'zod';
import { URGENCIES } from '../requests';
import { id, line, optional } from './fields';

export function keyOf<Key extends string>(
  choices: Record<Key, unknown>,
): z.ZodEnum<{ [K in Key]: K }> {
  return z.enum(Object.keys(choices) as Key[]);
}

export const urgency = keyOf(URGENCIES);

/** Of the notice that the sender was shown. Left out or `null` is the present one; empty is none. */
export const privacyVersion = z
  .string()
  .nullable()
  .transform((version) => version ?? undefined)
  .pipe(optional(line(40)) as z.ZodType<string | null | undefined, string | undefined>)
  .optional();

export const receipt = z.object({ id, reference: z.string() });
export type Receipt = z.output<typeof receipt>;
