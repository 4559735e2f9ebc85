import { Text } from '@mantine/core';
import { organizations, type Organization } from '@mihenk/shared/contracts/organizations';
import { IconBuildingFactory2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useCan } from '../../api/session';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { CreateButton } from '../../ui/create-button';
import { TwoLines } from '../../ui/list/data-table';
import { SearchBox } from '../../ui/list/filters';
import { ListView } from '../../ui/list/list-view';
import { RowMenu } from '../../ui/list/row-menu';
import { useList } from '../../ui/list/use-list';
import { Page } from '../../ui/page';
import { RecordLink } from '../../ui/record-link';
import { OrganizationForm } from './organization-form';
import { texts } from './texts';
import { useOrganizationActions } from './use-organization-actions';

export default function OrganizationsScreen(): ReactNode {
  const t = useTexts(texts);
  const { date } = useFormat();
  const list = useList(organizations.list);
  const mayManage = useCan('organizations.manage');
  const actionsOf = useOrganizationActions();
  const menuOf = (organization: Organization): ReactNode => (
    <RowMenu name={organization.name} actions={Object.values(actionsOf(organization))} />
  );

  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        mayManage && (
          <CreateButton
            title={t('new')}
            wide
            render={(close) => <OrganizationForm onDone={close} />}
          />
        )
      }
    >
      <ListView
        list={list}
        label={t('title')}
        filters={<SearchBox list={list} placeholder={t('searchHint')} />}
        empty={{ icon: IconBuildingFactory2, title: t('none'), text: t('noneText') }}
        columns={[
          {
            header: t('companyName'),
            cell: ({ id, name }) => (
              <RecordLink list="organizations" id={id}>
                {name}
              </RecordLink>
            ),
          },
          {
            header: t('taxNumber'),
            cell: ({ taxNumber, taxOffice }) =>
              (taxNumber ?? taxOffice) && <TwoLines below={taxOffice}>{taxNumber}</TwoLines>,
          },
          {
            header: t('address'),
            cell: ({ address }) => address && <Text lineClamp={2}>{address}</Text>,
          },
          { header: t('createdAt'), compact: true, cell: ({ createdAt }) => date(createdAt) },
        ]}
        actions={mayManage ? menuOf : undefined}
      />
    </Page>
  );
}
