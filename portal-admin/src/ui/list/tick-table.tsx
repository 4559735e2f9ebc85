import { Anchor, Checkbox, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { DataTable, type Column, type TableProps } from './data-table';
import type { List } from './use-list';
import classes from './selection.module.css';
import { texts } from './texts';
import type { Selection } from './use-selection';

export interface TickTableProps<Item> extends TableProps<Item> {
  list: List<Item>;
  selection: Selection<Item>;
  /** For records whose names repeat. */
  nameOf?: (item: Item) => string;
  /** Buttons for the bar above the table. */
  children?: ReactNode;
}

/** A page of records, each with a tick box, under a bar that acts on the ticked ones. */
export function TickTable<Item extends { id: string; name: string }>(
  props: TickTableProps<Item>,
): ReactNode {
  const { list, selection, columns, nameOf, children, ...table } = props;
  const t = useTexts(texts);
  const items = list.query.data?.items ?? [];
  const count = selection.chosen.length;
  const ticked = items.filter(selection.has).length;

  const withTickBox = (column: Column<Item>): Column<Item> => ({
    ...column,
    cell: (item) => (
      <div className={classes.tickable}>
        <label>
          <Checkbox
            size="xs"
            radius={4}
            aria-label={t('selectNamed', { name: nameOf?.(item) ?? item.name })}
            checked={selection.has(item)}
            disabled={selection.isFull && !selection.has(item)}
            onChange={({ target }) => selection.change([item], target.checked)}
          />
        </label>
        {column.cell(item)}
      </div>
    ),
  });

  return (
    <>
      <div className={classes.bar} data-active={count > 0 || undefined}>
        <Group gap="sm">
          <Checkbox
            size="xs"
            radius={4}
            label={t('selectPage')}
            checked={ticked === items.length}
            indeterminate={ticked > 0 && ticked < items.length}
            onChange={({ target }) => selection.change(items, target.checked && !selection.isFull)}
          />
          <Text size="xs" fw={600} aria-live="polite">
            {count > 0 && t(selection.isFull ? 'selectedMost' : 'selected', { count })}
          </Text>
          {count > 0 && (
            <Anchor component="button" size="xs" mih={24} onClick={selection.clear}>
              {t('clearChoice')}
            </Anchor>
          )}
        </Group>
        <Group gap={6}>{children}</Group>
      </div>
      <DataTable
        {...table}
        items={items}
        columns={columns.map((column, index) => (index === 0 ? withTickBox(column) : column))}
      />
    </>
  );
}
