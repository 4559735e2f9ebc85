import { VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import classes from './list.module.css';

export interface Column<Item> {
  header: string;
  cell: (item: Item) => ReactNode;
  /** For dates, sizes and other values that should not wrap. */
  compact?: boolean;
}

export interface TableProps<Item> {
  label: string;
  /** The first one names the row. */
  columns: Column<Item>[];
  actions?: (item: Item) => ReactNode;
}

/** A table where there is room, and a stack of labelled values on a phone. */
export function DataTable<Item extends { id: string }>({
  label,
  columns,
  actions,
  items,
}: TableProps<Item> & { items: Item[] }): ReactNode {
  const t = useTexts();
  return (
    <div className={classes.frame}>
      <table className={classes.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header }) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
            {actions && (
              <th scope="col">
                <VisuallyHidden>{t('actions')}</VisuallyHidden>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={item.id}>
              {columns.map(({ header, cell, compact }) => (
                <td key={header} data-label={header} data-compact={compact}>
                  {cell(item)}
                </td>
              ))}
              {actions && (
                <td className={classes.actions}>
                  <div>{actions(item)}</div>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A cell's value with a quieter line under it. */
export function TwoLines({
  children,
  below,
}: {
  children: ReactNode;
  below?: ReactNode;
}): ReactNode {
  return (
    <div className={classes.twoLines}>
      <div className={classes.line}>{children}</div>
      {below && <div className={classes.below}>{below}</div>}
    </div>
  );
}
