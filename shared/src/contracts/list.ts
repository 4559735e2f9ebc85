import { z } from 'zod';

export const MAX_PAGE_SIZE = 100;

export const listQuery = z.object({
  page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1),
  pageSize: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(25),
  q: z.string().max(200).optional(),
});

export type ListQuery = z.output<typeof listQuery>;

/** A yes-or-no filter in a query string. */
export const flag = z.enum(['true', 'false']).transform((value) => value === 'true');

export interface Page<Item> {
  items: Item[];
  total: number;
  page: number;
  pageSize: number;
}

export function pageOf<Item extends z.ZodType>(item: Item): z.ZodType<Page<z.output<Item>>> {
  return z.object({ items: z.array(item), total: z.int(), page: z.int(), pageSize: z.int() });
}
