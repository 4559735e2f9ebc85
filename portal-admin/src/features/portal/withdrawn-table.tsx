import type { Document } from '@mihenk/shared/contracts/documents';
import { useEffect, useRef, type ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { useDocumentColumns } from '../../ui/documents/document-columns';
import { DataTable, TwoLines } from '../../ui/list/data-table';
import { texts } from './texts';

/** Withdrawn reports have no file, so nothing here opens or can be ticked. */
export function WithdrawnTable({ documents }: { documents: Document[] }): ReactNode {
  const t = useTexts(texts);
  const { date } = useFormat();
  const { nameHeader, number } = useDocumentColumns();
  const element = useRef<HTMLDivElement>(null);
  // The mail of a withdrawal leads here, and the list lies far down the page.
  useEffect(() => void element.current?.scrollIntoView({ block: 'center' }), []);
  return (
    <div ref={element}>
      <DataTable
        label={t('withdrawnOnes')}
        items={documents}
        columns={[
          {
            header: nameHeader,
            cell: ({ name, withdrawalReason }) => (
              <TwoLines below={withdrawalReason}>
                <span>
                  {name} <Badge tone="danger">{t('withdrawn')}</Badge>
                </span>
              </TwoLines>
            ),
          },
          number,
          {
            header: t('withdrawnAt'),
            compact: true,
            cell: ({ withdrawnAt }) => withdrawnAt && date(withdrawnAt),
          },
        ]}
      />
    </div>
  );
}
