import type { AnswerOf, Contract, Sent } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { z } from 'zod';
import type { Input } from '../../api/client';
import { useApi } from '../../api/queries';

type ListContract = Contract & { query: z.ZodObject };
type ItemOf<C extends Contract> = AnswerOf<C> extends Page<infer Item> ? Item : never;

export interface Filters<Name extends string = never> {
  filters: Partial<Record<Name | 'q', string>>;
  setFilters: (changes: Partial<Record<Name | 'q' | 'page', string | null>>) => void;
}

export interface List<Item, Name extends string = never> extends Filters<Name> {
  query: UseQueryResult<Page<Item>>;
  isFiltered: boolean;
  clearFilters: () => void;
  turnTo: (page: number) => void;
}

interface ListOptions<C extends Contract> {
  /** Filters that belong to the screen, which the URL cannot change. */
  fixed?: Sent<C, 'query'>;
  /** For a list under a record's path. */
  params?: Record<string, string>;
  refetchInterval?: number;
  /** Keeps its state out of the URL, which belongs to the screen below. */
  inDialog?: boolean;
}

/** The part of the URL that a contract's query names. */
export function useFilters<C extends ListContract>(
  contract: C,
  { fixed, inDialog }: ListOptions<C> = {},
): {
  filters: Record<string, string>;
  setFilters: (changes: Partial<Record<string, string | null>>, replace?: boolean) => void;
} {
  const [urlSearch, setSearch] = useSearchParams();
  const [ownSearch, setOwnSearch] = useState(new URLSearchParams());
  const search = inDialog ? ownSearch : urlSearch;
  // A value that the server would refuse, as from a mistyped link, counts as no filter.
  const accepted = Object.entries<z.core.$ZodType>(contract.query.shape).flatMap(
    ([name, schema]): [string, string][] => {
      const value = search.get(name);
      return value && !(name in (fixed ?? {})) && z.safeParse(schema, value).success
        ? [[name, value]]
        : [];
    },
  );
  const filters = Object.fromEntries(accepted);

  function setFilters(
    changes: Partial<Record<string, string | null>>,
    replace = !('page' in changes),
  ): void {
    // From the address bar, which is ahead of this render when two changes come close together.
    const next = new URLSearchParams(inDialog ? ownSearch : window.location.search);
    for (const [name, value] of Object.entries({ page: null, ...changes })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    if (inDialog) return setOwnSearch(next);
    setSearch(next, { replace, preventScrollReset: true });
  }

  return { filters, setFilters };
}

/** A paged list whose search, filters and page live in the URL, under the contract's names. */
export function useList<C extends ListContract>(
  contract: C,
  { fixed, params, refetchInterval, inDialog }: ListOptions<C> = {},
): List<ItemOf<C>, keyof C['query']['shape'] & string> {
  const { filters, setFilters } = useFilters(contract, { fixed, inDialog });
  const narrowing = Object.keys(filters).filter((name) => !name.startsWith('page'));

  const query = useApi(contract, { params, query: { ...filters, ...fixed } } as Input<C>, {
    placeholderData: keepPreviousData,
    refetchInterval,
  }) as UseQueryResult<Page<ItemOf<C>>>;

  const page = query.isPlaceholderData ? undefined : query.data;
  const lastPage = page ? Math.max(1, Math.ceil(page.total / page.pageSize)) : 1;
  const pastTheEnd = page !== undefined && page.page > lastPage;
  useEffect(() => {
    if (pastTheEnd) setFilters({ page: String(lastPage) }, true);
  });

  return {
    query,
    filters: filters as Partial<Record<keyof C['query']['shape'] | 'q', string>>,
    setFilters,
    isFiltered: narrowing.length > 0,
    clearFilters: () => setFilters(Object.fromEntries(narrowing.map((name) => [name, null]))),
    turnTo: (target) => setFilters({ page: String(target) }),
  };
}
