import { Anchor, Checkbox, Group, Text } from '@mantine/core';
import type { Document } from '@mihenk/shared/contracts/documents';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { DataTable, type Column, type TableProps } from '../list/data-table';
import type { List } from '../list/use-list';
import classes from './documents.module.css';
import { texts } from './texts';
import type { Selection } from './use-selection';
import { ZipButton } from './zip-button';

interface SelectableTableProps extends TableProps<Document> {
  list: List<Document>;
  selection: Selection;
  /** More buttons for the bar above the table. */
  children?: ReactNode;
}

/** A page of documents, each with a tick box, under a bar that acts on the ticked ones. */
export function SelectableTable(props: SelectableTableProps): ReactNode {
  const { list, selection, columns, children, ...table } = props;
  const t = useTexts(texts);
  const items = list.query.data?.items ?? [];
  const count = selection.chosen.length;
  const ticked = items.filter(selection.has).length;

  const withTickBox = (column: Column<Document>): Column<Document> => ({
    ...column,
    cell: (document) => (
      <div className={classes.tickable}>
        <label>
          <Checkbox
            size="xs"
            radius={4}
            aria-label={t('selectNamed', { name: document.name })}
            checked={selection.has(document)}
            disabled={selection.isFull && !selection.has(document)}
            onChange={({ target }) => selection.change([document], target.checked)}
          />
        </label>
        {column.cell(document)}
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
        <Group gap={6}>
          {children}
          <ZipButton list={list} chosen={selection.chosen} />
        </Group>
      </div>
      <DataTable
        {...table}
        items={items}
        columns={columns.map((column, index) => (index === 0 ? withTickBox(column) : column))}
      />
    </>
  );
}
