import { customers } from '@mihenk/shared/contracts/customers';
import { documents } from '@mihenk/shared/contracts/documents';
import { outbox } from '@mihenk/shared/contracts/outbox';
import { ADMIN, APP } from '@mihenk/shared/urls';
import {
  IconFileText,
  IconMailExclamation,
  IconShieldLock,
  IconUserCheck,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useCan, useUser } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { LoadFailed } from '../../ui/loaded';
import { Spinner } from '../../ui/spinner';
import { LinkList } from './link-list';
import { texts } from './texts';

function Tasks(): ReactNode {
  const t = useTexts(texts);
  const { twoFactorEnabled } = useUser();
  const counts = useApi(customers.counts, undefined, { enabled: useCan('customers.manage') });
  const draftPage = useApi(
    documents.list,
    { query: { status: 'draft', pageSize: 1 } },
    { enabled: useCan('documents.manage') },
  );
  const mail = useApi(outbox.status, undefined, { enabled: useCan('outbox.manage') });

  const queries = [counts, draftPage, mail];
  const failed = queries.find(({ isError }) => isError);
  if (failed) return <LoadFailed query={failed} />;
  if (queries.some(({ isLoading }) => isLoading)) return <Spinner />;

  const pending = counts.data?.pending ?? 0;
  const drafts = draftPage.data?.total ?? 0;
  const failedMail = mail.data?.failed ?? 0;
  return (
    <LinkList
      empty={t('nothingWaits')}
      rows={[
        failedMail > 0 && {
          to: `${ADMIN.outbox}?state=failed`,
          icon: IconMailExclamation,
          tone: 'danger',
          label: t('failedMail', { count: failedMail }),
        },
        pending > 0 && {
          to: `${ADMIN.customers}?tab=pending`,
          icon: IconUserCheck,
          tone: 'warning',
          label: t('registrations', { count: pending }),
        },
        drafts > 0 && {
          to: `${ADMIN.documents}?status=draft`,
          icon: IconFileText,
          tone: 'warning',
          label: t('drafts', { count: drafts }),
        },
        !twoFactorEnabled && {
          to: APP.profile,
          icon: IconShieldLock,
          tone: 'info',
          label: t('protect'),
        },
      ]}
    />
  );
}

export function WaitingCard(): ReactNode {
  const t = useTexts(texts);
  return (
    <Card flush title={t('waiting')}>
      <Tasks />
    </Card>
  );
}
