import { DOCUMENT_STATUSES, documents } from '@mihenk/shared/contracts/documents';
import { IconFileText, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { CreateButton } from '../../ui/create-button';
import { DownloadButton, useDocumentColumns } from '../../ui/documents/document-columns';
import { DocumentFilters } from '../../ui/documents/document-filters';
import { TwoLines } from '../../ui/list/data-table';
import { FilterSelect } from '../../ui/list/filters';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { OrganizationFilter } from '../../ui/organization-select';
import { Page } from '../../ui/page';
import { DraftActions } from './draft-actions';
import { texts } from './texts';
import { UploadForm } from './upload-form';

const TONES = {
  draft: 'warning',
  final: 'success',
  suspended: 'danger',
  archived: 'neutral',
} as const;

export default function DocumentsScreen(): ReactNode {
  const t = useTexts(texts);
  const { date } = useFormat();
  const list = useList(documents.list);
  const { name, number, kind } = useDocumentColumns();
  const statuses = DOCUMENT_STATUSES.map((value) => ({ value, label: t(`status.${value}`) }));
  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <CreateButton
          title={t('upload')}
          icon={IconUpload}
          wide
          render={(close) => (
            <UploadForm organizationId={list.filters.organizationId} onDone={close} />
          )}
        />
      }
    >
      <ListView
        list={list}
        label={t('title')}
        filters={
          <DocumentFilters list={list}>
            <OrganizationFilter list={list} />
            <FilterSelect
              list={list}
              name="status"
              label={t('status')}
              all={t('allStatuses')}
              options={statuses}
            />
          </DocumentFilters>
        }
        empty={{ icon: IconFileText, title: t('none'), text: t('noneText') }}
        columns={[
          name,
          {
            header: t('organization'),
            cell: ({ organizationName, customerId }) => (
              <TwoLines below={customerId && t('personal')}>{organizationName}</TwoLines>
            ),
          },
          number,
          kind,
          {
            header: t('status'),
            cell: ({ status }) => <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>,
          },
          {
            header: t('date'),
            compact: true,
            cell: ({ releasedAt, createdAt }) => date(releasedAt ?? createdAt),
          },
        ]}
        actions={(document) =>
          document.releasedAt === null ? (
            <DraftActions draft={document} />
          ) : (
            <DownloadButton document={document} iconOnly />
          )
        }
      />
    </Page>
  );
}
