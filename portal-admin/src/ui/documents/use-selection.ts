import type { Document } from '@mihenk/shared/contracts/documents';
import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { useState } from 'react';
import type { List } from '../list/use-list';

export interface Selection {
  chosen: Document[];
  /** It holds as many as one request can name. */
  isFull: boolean;
  has: (document: Document) => boolean;
  change: (documents: Document[], selected: boolean) => void;
  clear: () => void;
}

interface Choice {
  document: Document;
  page: number | undefined;
}

/** It lasts across pages. Other filters start a new one, so that nothing out of sight is released. */
export function useSelection(list: List<Document>): Selection {
  const scope = JSON.stringify({ ...list.filters, page: undefined });
  const [state, setState] = useState({ scope, choices: [] as Choice[] });
  if (state.scope !== scope) setState({ scope, choices: [] });

  const { items = [], page } = list.query.data ?? {};
  const choices = state.choices.flatMap((choice): Choice[] => {
    const fresh = items.find(({ id }) => id === choice.document.id);
    if (fresh) return [{ document: fresh, page }];
    // One that has left the page on screen was deleted, or no longer fits the filters.
    return choice.page === page ? [] : [choice];
  });

  return {
    chosen: choices.map(({ document }) => document),
    isFull: choices.length >= MAX_PAGE_SIZE,
    has: ({ id }) => choices.some(({ document }) => document.id === id),
    change: (documents, selected): void => {
      const others = choices.filter(
        ({ document }) => !documents.some(({ id }) => id === document.id),
      );
      const added = selected ? documents.map((document) => ({ document, page })) : [];
      setState({ scope, choices: [...others, ...added].slice(0, MAX_PAGE_SIZE) });
    },
    clear: () => setState({ scope, choices: [] }),
  };
}
