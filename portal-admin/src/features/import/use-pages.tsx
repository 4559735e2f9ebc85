import { Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Pages } from '../../ui/list/pages';

const PAGE_SIZE = 10;

/** For a list that is all in the browser. */
export function usePages<Item>(all: Item[]): { items: Item[]; pages: ReactNode } {
  const [wanted, setPage] = useState(1);
  const total = all.length;
  const page = Math.max(1, Math.min(wanted, Math.ceil(total / PAGE_SIZE)));
  const items = all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return {
    items,
    pages: total > PAGE_SIZE && (
      <Group justify="flex-end" px="md" py="xs" style={{ borderTop: 'var(--line)' }}>
        <Pages data={{ items, total, page, pageSize: PAGE_SIZE }} onPage={setPage} />
      </Group>
    ),
  };
}
