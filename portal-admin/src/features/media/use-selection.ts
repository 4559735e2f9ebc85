import type { Sent } from '@mihenk/shared/contracts/contract';
import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { media } from '@mihenk/shared/contracts/media';
import { useState } from 'react';
import { request } from '../../api/client';

type Filters = Pick<Sent<typeof media.list, 'query'>, 'q' | 'type'>;

export interface Selection {
  ids: string[];
  change: (ids: string[], selected: boolean) => void;
  /** Every file that the filters let through, on every page. */
  selectAll: () => Promise<void>;
}

/** Other filters start a new selection, so that nothing out of sight is deleted. */
export function useSelection(filters: Filters): Selection {
  const scope = JSON.stringify(filters);
  const [state, setState] = useState({ scope, ids: [] as string[] });
  if (state.scope !== scope) setState({ scope, ids: [] });

  return {
    ids: state.ids,
    change: (changed, selected) =>
      setState((present) => {
        const others = present.ids.filter((id) => !changed.includes(id));
        return { ...present, ids: selected ? [...others, ...changed] : others };
      }),
    selectAll: async (): Promise<void> => {
      const ids = new Set<string>();
      for (let page = 1, pages = 1; page <= pages; page++) {
        const query = { ...filters, page, pageSize: MAX_PAGE_SIZE };
        const { items, total } = await request(media.list, { query });
        for (const { id } of items) ids.add(id);
        pages = Math.ceil(total / MAX_PAGE_SIZE);
      }
      setState({ scope, ids: [...ids] });
    },
  };
}
