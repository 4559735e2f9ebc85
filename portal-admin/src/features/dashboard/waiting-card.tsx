import { chats } from '@mihenk/shared/contracts/chats';
import { customers } from '@mihenk/shared/contracts/customers';
import { documents } from '@mihenk/shared/contracts/documents';
import { findings } from '@mihenk/shared/contracts/findings';
import { jobs } from '@mihenk/shared/contracts/jobs';
import { outbox } from '@mihenk/shared/contracts/outbox';
import { requests } from '@mihenk/shared/contracts/requests';
import type { Permission } from '@mihenk/shared/permissions';
import { ADMIN, APP } from '@mihenk/shared/urls';
import {
  IconAlertTriangle,
  IconChecklist,
  IconFileText,
  IconInbox,
  IconMailExclamation,
  IconMessages,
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

const REFRESH_MS = 60_000;
const MY_DUE_JOBS = { mine: 'true', due: 'true' } as const;

function useIf(permission: Permission): { enabled: boolean; refetchInterval: number } {
  return { enabled: useCan(permission), refetchInterval: REFRESH_MS };
}

function Tasks(): ReactNode {
  const t = useTexts(texts);
  const { twoFactorEnabled } = useUser();
  const mail = useApi(outbox.status, undefined, useIf('outbox.manage'));
  const chat = useApi(chats.counts, undefined, useIf('chat.answer'));
  const inbox = useApi(requests.counts, undefined, useIf('requests.manage'));
  const people = useApi(customers.counts, undefined, useIf('customers.manage'));
  const work = useApi(
    jobs.list,
    { query: { ...MY_DUE_JOBS, pageSize: 1 } },
    useIf('projects.manage'),
  );
  const reports = useApi(documents.counts, undefined, useIf('documents.manage'));
  const defects = useApi(findings.counts, undefined, useIf('equipment.manage'));

  const queries = [mail, chat, inbox, people, work, reports, defects];
  const failed = queries.find(({ isError }) => isError);
  if (failed) return <LoadFailed query={failed} />;
  if (queries.some(({ isLoading }) => isLoading)) return <Spinner />;

  // prettier-ignore
  const tasks = [
    ['failedMail', mail.data?.failed, IconMailExclamation, `${ADMIN.outbox}?state=failed`],
    ['chats', chat.data?.unanswered, IconMessages, `${ADMIN.chat}?unanswered=true`],
    ['requests', inbox.data?.new, IconInbox, `${ADMIN.requests}?state=new`],
    ['registrations', people.data?.pending, IconUserCheck, `${ADMIN.customers}?tab=pending`],
    ['jobs', work.data?.total, IconChecklist, `${ADMIN.jobs}?${new URLSearchParams(MY_DUE_JOBS)}`],
    ['drafts', reports.data?.awaitingRelease, IconFileText, `${ADMIN.documents}?awaitingRelease=true`],
    ['findings', defects.data?.answered, IconAlertTriangle, `${ADMIN.findings}?state=answered`],
  ] as const;
  return (
    <LinkList
      empty={t('nothingWaits')}
      rows={[
        ...tasks.map(
          ([name, count = 0, icon, to]) =>
            count > 0 && {
              to,
              icon,
              tone: name === 'failedMail' ? ('danger' as const) : ('warning' as const),
              label: t(name, { count }),
            },
        ),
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
