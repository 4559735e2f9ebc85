import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { useState } from 'react';
import type { List } from './use-list';

export interface Selection<Item> {
  chosen: Item[];
  /** It holds as many as one request can name. */
  isFull: boolean;
  has: (record: Item) => boolean;
  change: (records: Item[], selected: boolean) => void;
  clear: () => void;
}

interface Choice<Item> {
  record: Item;
  page: number | undefined;
}

/** It lasts across pages. Other filters start a new one, so that nothing out of sight is acted on. */
export function useSelection<Item extends { id: string }>(list: List<Item>): Selection<Item> {
  const scope = JSON.stringify({ ...list.filters, page: undefined });
  const [state, setState] = useState({ scope, choices: [] as Choice<Item>[] });
  if (state.scope !== scope) setState({ scope, choices: [] });

  const { items = [], page } = list.query.data ?? {};
  const choices = state.choices.flatMap((choice): Choice<Item>[] => {
    const fresh = items.find(({ id }) => id === choice.record.id);
    if (fresh) return [{ record: fresh, page }];
    // One that has left the page on screen was deleted, or no longer fits the filters.
    return choice.page === page ? [] : [choice];
  });

  return {
    chosen: choices.map(({ record }) => record),
    isFull: choices.length >= MAX_PAGE_SIZE,
    has: ({ id }) => choices.some(({ record }) => record.id === id),
    change: (records, selected): void => {
      const others = choices.filter(({ record }) => !records.some(({ id }) => id === record.id));
      const added = selected ? records.map((record) => ({ record, page })) : [];
      setState({ scope, choices: [...others, ...added].slice(0, MAX_PAGE_SIZE) });
    },
    clear: () => setState({ scope, choices: [] }),
  };
}
