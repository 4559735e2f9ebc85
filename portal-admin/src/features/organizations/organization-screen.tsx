import { Button, Stack } from '@mantine/core';
import { organizations, type Organization } from '@mihenk/shared/contracts/organizations';
import { ADMIN, portalViewPath } from '@mihenk/shared/urls';
import { IconEye, IconPencil } from '@tabler/icons-react';
import type { ComponentType, ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useCan } from '../../api/session';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Columns } from '../../ui/columns';
import { DocumentList } from '../../ui/documents/document-list';
import { Facts } from '../../ui/facts';
import { Figures } from '../../ui/figures';
import { RowMenu } from '../../ui/list/row-menu';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { UrlTabs } from '../../ui/url-tabs';
import type { Owner } from './card-list';
import { Contacts } from './contacts';
import { Activity, People, Projects } from './record-lists';
import { Sites } from './sites';
import { texts } from './texts';
import { useOrganizationActions } from './use-organization-actions';

function Actions({ organization }: { organization: Organization }): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const mayManage = useCan('organizations.manage');
  const actionsOf = useOrganizationActions(() => navigate(ADMIN.organizations, { replace: true }));
  const { edit, remove } = actionsOf(organization);
  return (
    <>
      <Button
        component={Link}
        to={portalViewPath(organization.id)}
        variant="default"
        leftSection={<IconEye size={16} />}
      >
        {t('viewPortal')}
      </Button>
      {mayManage && (
        <>
          <Button variant="default" leftSection={<IconPencil size={16} />} onClick={edit.run}>
            {edit.label}
          </Button>
          <RowMenu name={organization.name} actions={[remove]} />
        </>
      )}
    </>
  );
}

function Records({ organization }: { organization: Organization }): ReactNode {
  const t = useTexts(texts);
  const { date } = useFormat();
  const { id, address } = organization;
  const counts = useApi(organizations.counts, { params: { id } }).data;
  const own = { organizationId: id };
  const filter = new URLSearchParams(own);
  return (
    <Stack gap="lg">
      <Figures
        figures={[
          {
            label: t('people'),
            value: counts?.customers,
            to: `${ADMIN.customers}?tab=approved&${filter}`,
          },
          { label: t('projects'), value: counts?.projects, to: `${ADMIN.projects}?${filter}` },
          { label: t('documents'), value: counts?.documents, to: `${ADMIN.documents}?${filter}` },
          { label: t('requests'), value: counts?.requests, to: `${ADMIN.requests}?${filter}` },
        ]}
      />
      <Columns
        sideFirst
        side={
          <>
            <Card title={t('details')}>
              <Facts
                facts={[
                  [t('taxOffice'), organization.taxOffice],
                  [t('taxNumber'), organization.taxNumber],
                  [
                    t('address'),
                    address && (
                      <span key="text" style={{ whiteSpace: 'pre-line' }}>
                        {address}
                      </span>
                    ),
                  ],
                  [t('createdAt'), date(organization.createdAt)],
                ]}
              />
            </Card>
            <Contacts {...own} />
            <Sites {...own} />
          </>
        }
      >
        <Projects {...own} />
        <DocumentList filter={own} />
        <People {...own} />
        <Activity {...own} />
      </Columns>
    </Stack>
  );
}

export function OrganizationScreen({ Equipment }: { Equipment: ComponentType<Owner> }): ReactNode {
  const t = useTexts(texts);
  const { id = '' } = useParams();
  const query = useApi(organizations.get, { params: { id } });
  const counts = useApi(organizations.counts, { params: { id } }).data;
  return (
    <Page
      title={query.data?.name ?? t('title')}
      back={{ to: ADMIN.organizations, label: t('toList') }}
      actions={query.data && <Actions organization={query.data} />}
    >
      <Loaded query={query}>
        {(organization) => (
          <UrlTabs
            key={id}
            initial="overview"
            tabs={[
              {
                value: 'overview',
                label: t('overview'),
                content: <Records organization={organization} />,
              },
              {
                value: 'equipment',
                label: t('equipment'),
                count: counts?.equipment,
                content: <Equipment organizationId={id} />,
              },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
