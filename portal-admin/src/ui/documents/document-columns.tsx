import { ActionIcon, Button } from '@mantine/core';
import { documents, type Document } from '@mihenk/shared/contracts/documents';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { urlOf } from '../../api/client';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { TwoLines, type Column } from '../list/data-table';
import { texts } from './texts';

export function useDocumentColumns(): Record<'name' | 'number' | 'kind', Column<Document>> {
  const t = useTexts(texts);
  const { fileSize } = useFormat();

  function fileOf(document: Document): string {
    if (document.fileName === null) return t('noFile');
    const size = fileSize(document.fileSize ?? 0);
    return document.fileName === document.name ? size : `${document.fileName} · ${size}`;
  }

  return {
    name: {
      header: t('document'),
      cell: (document) => (
        <TwoLines
          below={
            <>
              {document.description && (
                <div style={{ whiteSpace: 'pre-line' }}>{document.description}</div>
              )}
              {fileOf(document)}
            </>
          }
        >
          {document.name}
        </TwoLines>
      ),
    },
    number: {
      header: t('reportNumber'),
      compact: true,
      cell: ({ reportNumber, revision }) =>
        reportNumber && <TwoLines below={t('revision', { revision })}>{reportNumber}</TwoLines>,
    },
    kind: {
      header: t('type'),
      compact: true,
      cell: ({ type, method }) => [t(`type.${type}`), method].filter(Boolean).join(' · '),
    },
  };
}

export function DownloadButton({
  document,
  iconOnly,
}: {
  document: Document;
  iconOnly?: boolean;
}): ReactNode {
  const t = useTexts(texts);
  const link = {
    href: urlOf(documents.download, { params: { id: document.id } }),
    download: true,
    'aria-label': t('downloadNamed', { name: document.name }),
  };
  return iconOnly ? (
    <ActionIcon
      component="a"
      variant="subtle"
      color="gray"
      size={30}
      title={t('download')}
      {...link}
    >
      <IconDownload size={18} stroke={1.6} />
    </ActionIcon>
  ) : (
    <Button
      component="a"
      variant="default"
      size="xs"
      h={34}
      leftSection={<IconDownload size={16} />}
      {...link}
    >
      {t('download')}
    </Button>
  );
}
