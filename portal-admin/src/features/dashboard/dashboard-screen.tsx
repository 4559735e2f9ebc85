import type { ReactNode } from 'react';
import { useCan, useUser } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { Columns } from '../../ui/columns';
import { Page } from '../../ui/page';
import { BusinessFigures, LatestDocuments } from './business-cards';
import { ContentFigures } from './content-figures';
import { LinkGroups } from './link-groups';
import { QuickActions } from './quick-actions';
import { ReleasesChart } from './releases-chart';
import { SamplesCard } from './samples-card';
import { StatusCard } from './status-card';
import { texts } from './texts';
import { WaitingCard } from './waiting-card';

interface DashboardProps {
  liveSupport: ReactNode;
  fallingDue: ReactNode;
}

export default function DashboardScreen({ liveSupport, fallingDue }: DashboardProps): ReactNode {
  const t = useTexts(texts);
  const { fullName } = useUser();
  const editsContent = useCan('content.manage');
  const runsBusiness = useCan('documents.manage');
  const plans = useCan('equipment.manage');
  return (
    <Page title={t('title')} description={t('welcome', { name: fullName })}>
      {runsBusiness ? <BusinessFigures /> : <ContentFigures />}
      <Columns
        side={
          <>
            <QuickActions />
            <StatusCard />
            {editsContent && runsBusiness && <SamplesCard />}
          </>
        }
      >
        <WaitingCard />
        {plans && fallingDue}
        {runsBusiness ? (
          <>
            <ReleasesChart />
            <LatestDocuments />
          </>
        ) : (
          <SamplesCard />
        )}
      </Columns>
      {liveSupport}
      <LinkGroups />
    </Page>
  );
}
