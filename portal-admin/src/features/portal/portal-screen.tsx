import { Button } from '@mantine/core';
import { documents } from '@mihenk/shared/contracts/documents';
import { ADMIN, APP } from '@mihenk/shared/urls';
import { IconFileText, IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCan, useUser } from '../../api/session';
import { readablePhone, useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Columns } from '../../ui/columns';
import { DownloadButton, useDocumentColumns } from '../../ui/documents/document-columns';
import { DocumentFilters } from '../../ui/documents/document-filters';
import { Facts } from '../../ui/facts';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { MessageScreen } from '../../ui/message';
import { Page } from '../../ui/page';
import { texts } from './texts';

function CustomerInfo(): ReactNode {
  const t = useTexts(texts);
  const { organizationName, fullName, email, phone } = useUser();
  return (
    <Card title={t('customerInfo')}>
      <Facts
        facts={[
          [t('organization'), organizationName],
          [t('fullName'), fullName],
          [t('email'), email],
          [t('phone'), phone && readablePhone(phone)],
        ]}
      />
    </Card>
  );
}

function ReleasedDocuments(): ReactNode {
  const t = useTexts(texts);
  const { date } = useFormat();
  const list = useList(documents.list);
  const { name, number, kind } = useDocumentColumns();
  return (
    <ListView
      list={list}
      label={t('documents')}
      titled
      filters={<DocumentFilters list={list} />}
      empty={{ icon: IconFileText, title: t('none'), text: t('noneText') }}
      columns={[
        name,
        number,
        kind,
        {
          header: t('releasedAt'),
          compact: true,
          cell: ({ releasedAt }) => releasedAt && date(releasedAt),
        },
      ]}
      actions={(document) => <DownloadButton document={document} />}
    />
  );
}

function ForStaff(): ReactNode {
  const t = useTexts(texts);
  const seesDocuments = useCan('documents.manage');
  return (
    <MessageScreen icon={IconUsers} title={t('forCustomers')} text={t('forCustomersText')}>
      <Button
        component={Link}
        to={seesDocuments ? `${ADMIN.documents}?status=final` : APP.admin}
        variant="default"
      >
        {t(seesDocuments ? 'seeReleased' : 'toAdmin')}
      </Button>
    </MessageScreen>
  );
}

export default function PortalScreen(): ReactNode {
  const t = useTexts(texts);
  const user = useUser();
  if (user.role !== 'customer') return <ForStaff />;
  return (
    <Page title={t('welcome', { name: user.fullName })} tabTitle={t('forCustomers')}>
      <Columns side={<CustomerInfo />} sideOnLeft>
        <ReleasedDocuments />
      </Columns>
    </Page>
  );
}
