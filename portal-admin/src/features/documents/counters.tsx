import { DOCUMENT_STATUSES, documents } from '@mihenk/shared/contracts/documents';
import { DOCUMENT_STATUS_LABELS } from '@mihenk/shared/document-labels';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Input } from '../../api/client';
import { useApi } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Figures } from '../../ui/figures';
import type { StaffList } from './staff-filters';
import { texts } from './texts';

/** What the other filters find, by status. Each counter leads to its documents. */
export function Counters({ list }: { list: StaffList }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const query = Object.fromEntries(
    Object.entries(list.filters).filter(([name]) => name in documents.counts.query.shape),
  );
  const counts = useApi(documents.counts, { query } as Input<typeof documents.counts>, {
    placeholderData: keepPreviousData,
  }).data;
  const to = (narrowed = {}): string => `?${new URLSearchParams({ ...query, ...narrowed })}`;
  return (
    <Figures
      figures={[
        { label: t('total'), value: counts?.total, to: to() },
        {
          label: t('awaiting'),
          value: counts?.awaitingRelease,
          to: to({ awaitingRelease: 'true' }),
        },
        ...DOCUMENT_STATUSES.map((status) => ({
          label: DOCUMENT_STATUS_LABELS[status][language],
          value: counts?.[status],
          to: to({ status }),
        })),
      ]}
    />
  );
}
