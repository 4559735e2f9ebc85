import { Button, NativeSelect } from '@mantine/core';
import { customers } from '@mihenk/shared/contracts/customers';
import {
  DOCUMENT_STATUSES,
  type Document,
  type DocumentFilters as Fields,
} from '@mihenk/shared/contracts/documents';
import { DOCUMENT_STATUS_LABELS } from '@mihenk/shared/document-labels';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { DocumentFilters } from '../../ui/documents/document-filters';
import type { List } from '../../ui/list/use-list';
import { OrganizationSelect } from '../../ui/organization-select';
import { ProjectSelect } from '../../ui/projects/selects';
import { RecordSelect } from '../../ui/record-select';
import { texts } from './texts';

export type StaffList = List<Document, keyof Fields>;

const AWAITING = 'awaiting';

function StatusFilter({ list }: { list: StaffList }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  return (
    <NativeSelect
      aria-label={t('status')}
      data={[
        { value: '', label: t('allStatuses') },
        { value: AWAITING, label: t('awaiting') },
        ...DOCUMENT_STATUSES.map((value) => ({
          value,
          label: DOCUMENT_STATUS_LABELS[value][language],
        })),
      ]}
      value={list.filters.awaitingRelease === 'true' ? AWAITING : (list.filters.status ?? '')}
      onChange={({ target: { value } }) =>
        list.setFilters(
          value === AWAITING
            ? { status: null, awaitingRelease: 'true' }
            : { status: value, awaitingRelease: null },
        )
      }
    />
  );
}

export function StaffFilters({ list }: { list: StaffList }): ReactNode {
  const t = useTexts(texts);
  const { organizationId, projectId, customerId, jobId } = list.filters;
  return (
    <DocumentFilters list={list}>
      <OrganizationSelect
        label={undefined}
        aria-label={t('organization')}
        placeholder={t('allOrganizations')}
        clearable
        value={organizationId}
        onChange={(id) =>
          list.setFilters({ organizationId: id, projectId: null, jobId: null, customerId: null })
        }
      />
      <ProjectSelect
        organizationId={organizationId}
        label={undefined}
        aria-label={t('project')}
        placeholder={t('allProjects')}
        clearable
        value={projectId}
        onChange={(id) => list.setFilters({ projectId: id, jobId: null })}
      />
      {(organizationId ?? customerId) && (
        <RecordSelect
          of={customers}
          filters={{ organizationId }}
          labelOf={({ fullName }) => fullName}
          aria-label={t('customer')}
          placeholder={t('allCustomers')}
          clearable
          value={customerId}
          onChange={(id) => list.setFilters({ customerId: id })}
        />
      )}
      {jobId && (
        <Button
          variant="light"
          rightSection={<IconX size={14} />}
          title={t('clearChoice')}
          onClick={() => list.setFilters({ jobId: null })}
        >
          {t('oneJob')}
        </Button>
      )}
      <StatusFilter list={list} />
    </DocumentFilters>
  );
}
