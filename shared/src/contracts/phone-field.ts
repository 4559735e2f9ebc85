import { z } from 'zod';
import { normalizePhone } from '../text/phone';

/** Apart from the other fields because its numbering plans weigh on any bundle that holds it. */
export const phone = z
  .string()
  .trim()
  .min(1)
  .max(40)
  .overwrite((typed) => normalizePhone(typed) ?? typed)
  .refine((number) => normalizePhone(number) !== undefined, 'invalid_phone');
