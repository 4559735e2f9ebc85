import { z } from 'zod';
import { id } from './fields';

/** The most items that one report, request or job can name. */
export const MAX_SELECTED_ITEMS = 500;
const MAX_INTERVAL_MONTHS = 240;

export const intervalMonths = z.int().min(1).max(MAX_INTERVAL_MONTHS).nullable().optional();
export const equipmentIds = z.array(id).max(MAX_SELECTED_ITEMS);

/** An item as another record names it. */
export const namedItem = z.object({
  id,
  name: z.string(),
  serialNumber: z.string().nullable(),
  site: z.string().nullable(),
  nextDueDate: z.string().nullable(),
});
export type NamedItem = z.output<typeof namedItem>;
