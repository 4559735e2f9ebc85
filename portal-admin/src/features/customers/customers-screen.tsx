import { customers } from '@mihenk/shared/contracts/customers';
import { useState, type ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { CreateButton } from '../../ui/create-button';
import { Figures } from '../../ui/figures';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { UrlTabs } from '../../ui/url-tabs';
import { ApprovedCustomers } from './approved-customers';
import { InviteForm } from './invite-form';
import { PendingCustomers } from './pending-customers';
import { texts } from './texts';

export default function CustomersScreen(): ReactNode {
  const t = useTexts(texts);
  const counts = useApi(customers.counts);
  // Decided once, so that the tab does not jump as the last registration is approved.
  const [firstTab, setFirstTab] = useState<string>();
  if (!firstTab && counts.data && !counts.isFetching) {
    setFirstTab(counts.data.pending > 0 ? 'pending' : 'approved');
  }

  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <CreateButton title={t('invite')} wide render={(close) => <InviteForm onDone={close} />} />
      }
    >
      <Figures
        figures={[
          { label: t('total'), value: counts.data?.total },
          { label: t('countPending'), value: counts.data?.pending },
          { label: t('countApproved'), value: counts.data?.approved },
          { label: t('countActive'), value: counts.data?.active },
        ]}
      />
      <Loaded query={counts}>
        {({ pending, approved }) => (
          <UrlTabs
            initial={firstTab ?? (pending > 0 ? 'pending' : 'approved')}
            tabs={[
              {
                value: 'pending',
                label: t('pending'),
                count: pending,
                content: <PendingCustomers />,
              },
              {
                value: 'approved',
                label: t('approved'),
                count: approved,
                content: <ApprovedCustomers />,
              },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
