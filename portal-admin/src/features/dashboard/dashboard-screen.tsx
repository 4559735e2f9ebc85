import { can } from '@mihenk/shared/permissions';
import { ADMIN } from '@mihenk/shared/urls';
import { IconPencil, IconUpload, IconUserPlus, IconUserShield } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useCan, useUser } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Columns } from '../../ui/columns';
import { createPath } from '../../ui/create-button';
import { Page } from '../../ui/page';
import { BusinessFigures, LatestDocuments } from './business-cards';
import { ContentFigures } from './content-figures';
import { LinkGroups } from './link-groups';
import { LinkList } from './link-list';
import { SamplesCard } from './samples-card';
import { texts } from './texts';
import { WaitingCard } from './waiting-card';

function QuickActions(): ReactNode {
  const t = useTexts(texts);
  const { role } = useUser();
  return (
    <Card flush title={t('quickActions')}>
      <LinkList
        rows={[
          can(role, 'documents.manage') && {
            to: createPath(ADMIN.documents),
            icon: IconUpload,
            label: t('upload'),
          },
          can(role, 'customers.manage') && {
            to: createPath(ADMIN.customers),
            icon: IconUserPlus,
            label: t('newCustomer'),
          },
          can(role, 'users.manage') && {
            to: createPath(ADMIN.users),
            icon: IconUserShield,
            label: t('newUser'),
          },
          can(role, 'content.manage') && {
            to: createPath(ADMIN.content),
            icon: IconPencil,
            label: t('newContent'),
          },
        ]}
      />
    </Card>
  );
}

export default function DashboardScreen({ liveSupport }: { liveSupport: ReactNode }): ReactNode {
  const t = useTexts(texts);
  const { fullName } = useUser();
  const editsContent = useCan('content.manage');
  const runsBusiness = useCan('documents.manage');
  return (
    <Page title={t('title')} description={t('welcome', { name: fullName })}>
      {runsBusiness ? <BusinessFigures /> : <ContentFigures />}
      <Columns
        side={
          <>
            <QuickActions />
            {editsContent && <SamplesCard />}
          </>
        }
      >
        <WaitingCard />
        {runsBusiness && <LatestDocuments />}
        {liveSupport}
        <LinkGroups />
      </Columns>
    </Page>
  );
}
