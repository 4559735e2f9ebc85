import { MAX_SELECTED_ITEMS } from '@mihenk/shared/contracts/equipment-fields';
import type { DueGroup, DueItem } from '@mihenk/shared/contracts/planning';
import { useState } from 'react';

export interface PlanSelection {
  chosen: DueItem[];
  organizationName: string;
  has: (item: DueItem) => boolean;
  /** It has no job yet, and is of the same organization as those already chosen. */
  allows: (item: DueItem) => boolean;
  change: (group: DueGroup, items: DueItem[], selected: boolean) => void;
  clear: () => void;
}

/** It lasts across periods and sites: one visit often takes in the next month's items as well. */
export function usePlanSelection(shown: DueGroup[]): PlanSelection {
  const [state, setState] = useState({ organizationName: '', items: [] as DueItem[] });
  // A colleague may have planned some since they were ticked.
  const planned = new Set(
    shown.flatMap(({ items }) => items.flatMap(({ id, job }) => (job ? id : []))),
  );
  const chosen = state.items.filter(({ id }) => !planned.has(id));
  const ids = new Set(chosen.map(({ id }) => id));
  const allows = ({ job, organizationId }: DueItem): boolean =>
    !job && organizationId === (chosen[0]?.organizationId ?? organizationId);

  return {
    chosen,
    organizationName: state.organizationName,
    has: ({ id }) => ids.has(id),
    allows,
    change: ({ organizationName }, items, selected): void => {
      const named = new Set(items.map(({ id }) => id));
      const others = chosen.filter(({ id }) => !named.has(id));
      const added = selected ? items.filter(allows) : [];
      setState({ organizationName, items: [...others, ...added].slice(0, MAX_SELECTED_ITEMS) });
    },
    clear: () => setState({ organizationName: '', items: [] }),
  };
}
