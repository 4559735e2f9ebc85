import { Anchor } from '@mantine/core';
import type { Document } from '@mihenk/shared/contracts/documents';
import { recordPath } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../badge';
import type { Column } from '../list/data-table';
import { useDocumentColumns } from './document-columns';
import { texts } from './texts';

const TONES = {
  draft: 'warning',
  final: 'success',
  suspended: 'danger',
  archived: 'neutral',
} as const;

export function StatusBadge({ status }: Pick<Document, 'status'>): ReactNode {
  return <Badge tone={TONES[status]}>{useTexts(texts)(`status.${status}`)}</Badge>;
}

type Name = 'name' | 'number' | 'kind' | 'status' | 'date';

export function useStaffColumns(): Record<Name, Column<Document>> {
  const t = useTexts(texts);
  const { date } = useFormat();
  return {
    ...useDocumentColumns(),
    name: {
      header: t('document'),
      cell: ({ id, name }) => (
        <Anchor component={Link} to={recordPath('documents', id)} fw={500}>
          {name}
        </Anchor>
      ),
    },
    status: { header: t('status'), cell: ({ status }) => <StatusBadge status={status} /> },
    date: {
      header: t('date'),
      compact: true,
      cell: ({ releasedAt, createdAt }) => date(releasedAt ?? createdAt),
    },
  };
}
