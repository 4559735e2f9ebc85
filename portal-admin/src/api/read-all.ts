import type { AnswerOf, Contract, Sent } from '@mihenk/shared/contracts/contract';
import { MAX_PAGE_SIZE, type Page } from '@mihenk/shared/contracts/list';
import { request } from './client';

type ItemOf<C extends Contract> = AnswerOf<C> extends Page<infer Item> ? Item : never;

/** Every page of a list that is known to be short. */
export async function readAll<C extends Contract>(
  contract: C,
  filters?: Sent<C, 'query'>,
): Promise<ItemOf<C>[]> {
  const all: ItemOf<C>[] = [];
  for (let page = 1; ; page += 1) {
    const query = { ...(filters as object), page, pageSize: MAX_PAGE_SIZE };
    const { items } = (await request(contract, { query })) as Page<ItemOf<C>>;
    all.push(...items);
    if (items.length < MAX_PAGE_SIZE) return all;
  }
}
