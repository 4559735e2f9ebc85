import { Button, Text } from '@mantine/core';
import type { Page } from '@mihenk/shared/contracts/list';
import { IconSearch } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../card';
import { Loaded } from '../loaded';
import { Message, type MessageProps } from '../message';
import { DataTable, type TableProps } from './data-table';
import classes from './list.module.css';
import { Pages } from './pages';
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
  const footer = useRef<HTMLDivElement>(null);

  // The next page is read from its top, which is not always the screen's.
  function turnTo(target: number): void {
    onPage(target);
    const card = footer.current?.closest('section');
    if (card && card.getBoundingClientRect().top < 0) card.scrollIntoView();
  }

  return (
    <div ref={footer} className={classes.footer}>
      <Text size="xs" c="dimmed" role="status">
        {pages > 1
          ? t('range', {
              first: number(before + 1),
              last: number(before + items.length),
              total: number(total),
            })
          : t('records', { count: total, total: number(total) })}
      </Text>
      <Pages data={data} onPage={turnTo} />
    </div>
  );
}

interface FrameProps<Item> {
  list: List<Item>;
  filters?: ReactNode;
  /** Shown when there are no records at all, as opposed to none that match. */
  empty: MessageProps;
  /** The list's own words for when none match. */
  notFound?: string;
  aside?: ReactNode;
}

interface ListFrameProps<Item> extends FrameProps<Item> {
  title?: string;
  /** Draws the children with no records too, because they hold a form. */
  keep?: boolean;
  children: (items: Item[]) => ReactNode;
}

/** What surrounds a list's records: its filters, its pages, and the states in which it has none. */
export function ListFrame<Item>(props: ListFrameProps<Item>): ReactNode {
  const { list, filters, empty, notFound, title, aside, keep, children } = props;
  const t = useTexts();
  const items = list.query.data?.items ?? [];
  const nothing = list.isFiltered ? (
    <div role="status">
      <Message icon={IconSearch} title={notFound ?? t('noResults')} text={t('noResultsText')}>
        <Button variant="default" onClick={list.clearFilters}>
          {t('clearFilters')}
        </Button>
      </Message>
    </div>
  ) : (
    <Message {...empty} />
  );

  return (
    <Card flush title={title} aside={aside}>
      {filters && <div className={classes.filters}>{filters}</div>}
      {(keep || items.length > 0) && (
        <div aria-busy={list.query.isPlaceholderData}>{children(items)}</div>
      )}
      <Loaded query={list.query}>
        {(data) => (data.total === 0 ? nothing : <Footer data={data} onPage={list.turnTo} />)}
      </Loaded>
    </Card>
  );
}

interface ListViewProps<Item> extends FrameProps<Item>, TableProps<Item> {
  /** Puts the label above the list, for a screen that is about more than this list. */
  titled?: boolean;
}

export function ListView<Item extends { id: string }>(props: ListViewProps<Item>): ReactNode {
  const { label, columns, actions, titled, ...frame } = props;
  return (
    <ListFrame {...frame} title={titled ? label : undefined}>
      {(items) => <DataTable label={label} columns={columns} actions={actions} items={items} />}
    </ListFrame>
  );
}
