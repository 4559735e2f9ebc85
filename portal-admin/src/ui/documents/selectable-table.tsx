import type { Document } from '@mihenk/shared/contracts/documents';
import type { ReactNode } from 'react';
import { TickTable, type TickTableProps } from '../list/tick-table';
import { ZipButton } from './zip-button';

/** Documents with tick boxes. The children are more buttons for the bar, beside the ZIP's. */
export function SelectableTable({ children, ...table }: TickTableProps<Document>): ReactNode {
  return (
    <TickTable {...table}>
      {children}
      <ZipButton list={table.list} chosen={table.selection.chosen} />
    </TickTable>
  );
}
