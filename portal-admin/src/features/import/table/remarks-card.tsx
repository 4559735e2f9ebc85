import type { ImportProblem } from '@mihenk/shared/contracts/imports';
import type { ReactNode } from 'react';
import { useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { DataTable, TwoLines } from '../../../ui/list/data-table';
import { usePages } from '../use-pages';
import { FirstOf } from './first-of';
import { texts } from './texts';

interface RemarksCardProps {
  title: string;
  description?: string;
  remarks: ImportProblem[];
  total: number;
}

export function RemarksCard({ remarks, total, ...heading }: RemarksCardProps): ReactNode {
  const t = useTexts(texts);
  const { items, pages } = usePages(
    remarks.map((remark, index) => ({ ...remark, id: String(index) })),
  );
  if (total === 0) return null;
  return (
    <Card {...heading} aside={<FirstOf shown={remarks.length} total={total} />} flush>
      <DataTable
        label={heading.title}
        items={items}
        columns={[
          {
            header: t('place'),
            cell: ({ row, letter, column }) => (
              <TwoLines below={column !== letter && column}>
                {letter ? t('atCell', { row, letter }) : t('atRow', { row })}
              </TwoLines>
            ),
          },
          { header: t('explanation'), cell: ({ message }) => message },
        ]}
      />
      {pages}
    </Card>
  );
}
