import { Pagination } from '@mantine/core';
import type { Page } from '@mihenk/shared/contracts/list';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';

interface PagesProps {
  data: Page<unknown>;
  onPage: (page: number) => void;
  /** How many numbers stand on each side of the present one. */
  siblings?: number;
}

/** The page numbers of a list. Nothing if it has only one. */
export function Pages({
  data: { page, pageSize, total },
  onPage,
  siblings = 1,
}: PagesProps): ReactNode {
  const t = useTexts();
  if (total <= pageSize) return null;
  return (
    <nav aria-label={t('pages')}>
      <Pagination
        size="sm"
        gap={4}
        total={Math.ceil(total / pageSize)}
        siblings={siblings}
        value={page}
        onChange={onPage}
        getItemProps={(target) => ({ 'aria-label': t('page', { page: target }) })}
        getControlProps={(control) => ({
          'aria-label': t(control === 'next' ? 'nextPage' : 'previousPage'),
        })}
      />
    </nav>
  );
}
