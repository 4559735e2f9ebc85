import { Button, Pagination, Text } from '@mantine/core';
import type { Page } from '@mihenk/shared/contracts/list';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../card';
import { Loaded } from '../loaded';
import { Message, type MessageProps } from '../message';
import { DataTable, type TableProps } from './data-table';
import classes from './list.module.css';
import type { List } from './use-list';

function Footer({
  data,
  onPage,
}: {
  data: Page<unknown>;
  onPage: (page: number) => void;
}): ReactNode {
  const t = useTexts();
  const { number } = useFormat();
  const { page, pageSize, total, items } = data;
  const pages = Math.ceil(total / pageSize);
  const before = (page - 1) * pageSize;
  return (
    <div className={classes.footer}>
      <Text size="xs" c="dimmed" role="status">
        {pages > 1
          ? t('range', {
              first: number(before + 1),
              last: number(before + items.length),
              total: number(total),
            })
          : t('records', { count: total, total: number(total) })}
      </Text>
      {pages > 1 && (
        <nav aria-label={t('pages')}>
          <Pagination
            size={28}
            gap={4}
            total={pages}
            value={page}
            onChange={onPage}
            getItemProps={(target) => ({ 'aria-label': t('page', { page: target }) })}
            getControlProps={(control) => ({
              'aria-label': t(control === 'next' ? 'nextPage' : 'previousPage'),
            })}
          />
        </nav>
      )}
    </div>
  );
}

interface ListViewProps<Item> extends TableProps<Item> {
  list: List<Item>;
  filters?: ReactNode;
  /** Shown when there are no records at all, as opposed to none that match. */
  empty: MessageProps;
  /** Puts the label above the list, for a screen that is about more than this list. */
  titled?: boolean;
  aside?: ReactNode;
}

export function ListView<Item extends { id: string }>({
  list,
  filters,
  empty,
  titled,
  aside,
  ...table
}: ListViewProps<Item>): ReactNode {
  const t = useTexts();
  const nothing = list.isFiltered ? (
    <div role="status">
      <Message icon={IconSearch} title={t('noResults')} text={t('noResultsText')}>
        <Button variant="default" onClick={list.clearFilters}>
          {t('clearFilters')}
        </Button>
      </Message>
    </div>
  ) : (
    <Message {...empty} />
  );

  function turnTo(page: number): void {
    list.setFilters({ page: String(page) });
    window.scrollTo({ top: 0 });
  }

  return (
    <Card flush title={titled ? table.label : undefined} aside={aside}>
      {filters && <div className={classes.filters}>{filters}</div>}
      <Loaded query={list.query}>
        {(data) =>
          data.total === 0 ? (
            nothing
          ) : (
            <div aria-busy={list.query.isPlaceholderData}>
              <DataTable {...table} items={data.items} />
              <Footer data={data} onPage={turnTo} />
            </div>
          )
        }
      </Loaded>
    </Card>
  );
}
