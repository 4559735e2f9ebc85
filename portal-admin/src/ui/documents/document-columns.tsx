import type { Document } from '@mihenk/shared/contracts/documents';
import { DOCUMENT_TYPE_LABELS } from '@mihenk/shared/document-labels';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { TwoLines, type Column } from '../list/data-table';
import { texts } from './texts';

/** The columns that staff and customers read alike. Each side has its own cell for the name. */
export function useDocumentColumns(): Record<'number' | 'kind', Column<Document>> & {
  nameHeader: string;
} {
  const t = useTexts(texts);
  const language = useLanguage();
  return {
    nameHeader: t('document'),
    number: {
      header: t('reportNumber'),
      compact: true,
      cell: ({ reportNumber, revision }) =>
        reportNumber ? (
          <TwoLines below={t('revision', { revision })}>{reportNumber}</TwoLines>
        ) : (
          revision > 1 && t('revision', { revision })
        ),
    },
    kind: {
      header: t('type'),
      compact: true,
      cell: ({ type, method }) =>
        [DOCUMENT_TYPE_LABELS[type][language], method].filter(Boolean).join(' · '),
    },
  };
}
