import { Anchor, Group } from '@mantine/core';
import { organizations, type Organization } from '@mihenk/shared/contracts/organizations';
import { ADMIN } from '@mihenk/shared/urls';
import { IconBuildingFactory2, IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCan } from '../../api/session';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { CreateButton } from '../../ui/create-button';
import { openDialog } from '../../ui/dialog/dialogs';
import { SearchBox } from '../../ui/list/filters';
import { ListView } from '../../ui/list/list-view';
import { RowMenu } from '../../ui/list/row-menu';
import { useList } from '../../ui/list/use-list';
import { Page } from '../../ui/page';
import { OrganizationForm } from './organization-form';
import { texts } from './texts';

function RecordLinks({ id }: { id: string }): ReactNode {
  const t = useTexts(texts);
  return (
    <Group wrap="nowrap">
      <Anchor component={Link} to={`${ADMIN.customers}?tab=approved&organizationId=${id}`}>
        {t('customers')}
      </Anchor>
      <Anchor component={Link} to={`${ADMIN.documents}?organizationId=${id}`}>
        {t('documents')}
      </Anchor>
    </Group>
  );
}

export default function OrganizationsScreen(): ReactNode {
  const t = useTexts(texts);
  const { date } = useFormat();
  const list = useList(organizations.list);
  const mayManage = useCan('organizations.manage');

  function menuOf(organization: Organization): ReactNode {
    const rename = (): void =>
      openDialog({
        title: t('renameTitle'),
        render: (close) => <OrganizationForm organization={organization} onDone={close} />,
      });
    return (
      <RowMenu
        name={organization.name}
        actions={[{ label: t('rename'), icon: IconPencil, run: rename }]}
      />
    );
  }

  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        mayManage && (
          <CreateButton title={t('new')} render={(close) => <OrganizationForm onDone={close} />} />
        )
      }
    >
      <ListView
        list={list}
        label={t('title')}
        filters={<SearchBox list={list} placeholder={t('searchHint')} />}
        empty={{ icon: IconBuildingFactory2, title: t('none'), text: t('noneText') }}
        columns={[
          { header: t('companyName'), cell: ({ name }) => name },
          { header: t('records'), compact: true, cell: ({ id }) => <RecordLinks id={id} /> },
          { header: t('createdAt'), compact: true, cell: ({ createdAt }) => date(createdAt) },
        ]}
        actions={mayManage ? menuOf : undefined}
      />
    </Page>
  );
}
