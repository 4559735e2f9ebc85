import { Group } from '@mantine/core';
import type { Document } from '@mihenk/shared/contracts/documents';
import { DOCUMENT_STATUS_LABELS } from '@mihenk/shared/document-labels';
import { hasDraftCorrection } from '@mihenk/shared/document-state';
import type { ReactNode } from 'react';
import { useFormat } from '../../../locales/format';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { Badge } from '../../badge';
import { TwoLines, type Column } from '../../list/data-table';
import { RecordLink } from '../../record-link';
import { useDocumentColumns } from '../document-columns';
import { texts } from './texts';

const TONES = {
  draft: 'warning',
  final: 'success',
  suspended: 'danger',
  archived: 'neutral',
} as const;

export function StatusBadges({ document }: { document: Document }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { status, releasedRevision } = document;
  return (
    <Group gap={4}>
      <Badge tone={TONES[status]}>{DOCUMENT_STATUS_LABELS[status][language]}</Badge>
      {status === 'draft' && releasedRevision !== null && (
        <Badge tone="danger">{t('withdrawn')}</Badge>
      )}
      {hasDraftCorrection(document) && <Badge tone="warning">{t('correctionInDraft')}</Badge>}
    </Group>
  );
}

type Name = 'name' | 'number' | 'kind' | 'status' | 'date';

export function useStaffColumns(): Record<Name, Column<Document>> {
  const t = useTexts(texts);
  const { date, fileSize } = useFormat();
  const { nameHeader, number, kind } = useDocumentColumns();

  function fileOf(document: Document): string {
    if (document.fileName === null) return t('noFile');
    const size = fileSize(document.fileSize ?? 0);
    return document.fileName === document.name ? size : `${document.fileName} · ${size}`;
  }

  return {
    name: {
      header: nameHeader,
      cell: (document) => (
        <TwoLines below={fileOf(document)}>
          <RecordLink list="documents" id={document.id}>
            {document.name}
          </RecordLink>
        </TwoLines>
      ),
    },
    number,
    kind,
    status: {
      header: t('status'),
      compact: true,
      cell: (document) => <StatusBadges document={document} />,
    },
    date: { header: t('date'), compact: true, cell: ({ createdAt }) => date(createdAt) },
  };
}
