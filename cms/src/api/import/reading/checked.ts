import { check } from '@mihenk/shared/contracts/validate';
import type { z } from 'zod';
import { isProblem, type Reading } from '../../../spreadsheets/read/values';

/** Holds what a cell gave to the rules of the form in which it could have been typed. */
export function checked<T extends string | number>(
  schema: z.ZodType<T | null | undefined>,
  reading: Reading<T>,
): Reading<T> {
  if (reading === null || isProblem(reading)) return reading;
  const result = check(schema, reading);
  return result.ok
    ? (result.value ?? null)
    : { code: result.refusal.code, params: result.refusal.params };
}
