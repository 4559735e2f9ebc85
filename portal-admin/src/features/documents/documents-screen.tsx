import { Box } from '@mantine/core';
import { documents } from '@mihenk/shared/contracts/documents';
import { projects } from '@mihenk/shared/contracts/projects';
import { IconFileText, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { CreateButton } from '../../ui/create-button';
import { SelectableTable } from '../../ui/documents/selectable-table';
import { useStaffColumns } from '../../ui/documents/staff/columns';
import { useSelection } from '../../ui/list/use-selection';
import { TwoLines } from '../../ui/list/data-table';
import { ListFrame } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { Page } from '../../ui/page';
import { Counters } from './counters';
import { RowActions } from './document-actions';
import { ReleaseSelected } from './release-selected';
import { StaffFilters } from './staff-filters';
import { texts } from './texts';
import { UploadForm } from './upload/upload-form';

export default function DocumentsScreen(): ReactNode {
  const t = useTexts(texts);
  const list = useList(documents.list);
  const { organizationId, projectId = '' } = list.filters;
  const project = useApi(
    projects.get,
    { params: { id: projectId } },
    { enabled: projectId !== '' },
  ).data;
  const owners = { ...list.filters, organizationId: organizationId ?? project?.organizationId };
  const selection = useSelection(list);
  const { name, number, kind, status, date } = useStaffColumns();
  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <CreateButton
          title={t('upload')}
          icon={IconUpload}
          wide
          render={(close) => <UploadForm owners={owners} onDone={close} />}
        />
      }
    >
      <Counters list={list} />
      <ListFrame
        list={list}
        filters={<StaffFilters list={list} />}
        empty={{ icon: IconFileText, title: t('none'), text: t('noneText') }}
      >
        {() => (
          <SelectableTable
            list={list}
            selection={selection}
            label={t('title')}
            columns={[
              name,
              {
                header: t('organization'),
                cell: ({ organizationName, projectCode, isPersonal, customerName }) => (
                  <TwoLines
                    below={[
                      projectCode,
                      isPersonal && t('onlyFor', { name: customerName ?? t('deletedAccount') }),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  >
                    <Box miw={{ lg: 160 }}>{organizationName}</Box>
                  </TwoLines>
                ),
              },
              number,
              kind,
              status,
              date,
            ]}
            actions={(document) => <RowActions document={document} />}
          >
            <ReleaseSelected selection={selection} />
          </SelectableTable>
        )}
      </ListFrame>
    </Page>
  );
}
