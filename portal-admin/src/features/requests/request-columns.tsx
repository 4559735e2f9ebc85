import { Anchor, Text } from '@mantine/core';
import { requests, type InboxRequest } from '@mihenk/shared/contracts/requests';
import { headlineOf } from '@mihenk/shared/request-text';
import { REQUEST_KINDS } from '@mihenk/shared/requests';
import { recordPath } from '@mihenk/shared/urls';
import { IconArrowBackUp, IconBan, IconUserCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { send } from '../../api/queries';
import { useUser } from '../../api/session';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { TwoLines, type Column } from '../../ui/list/data-table';
import { RowMenu } from '../../ui/list/row-menu';
import { report } from '../../ui/notify';
import { RelativeTime } from '../../ui/relative-time';
import classes from './requests.module.css';
import { StateBadge } from './state-badge';
import { texts } from './texts';

export function useRequestColumns(): Column<InboxRequest>[] {
  const t = useTexts(texts);
  const language = useLanguage();
  const { search } = useLocation();
  return [
    {
      header: t('sender'),
      cell: (request): ReactNode => {
        const { sender, company } = headlineOf(request, language);
        return (
          <TwoLines below={company ? sender : request.email}>
            <Anchor
              component={Link}
              to={recordPath('requests', request.id)}
              state={{ search }}
              fw={request.state === 'new' ? 600 : 500}
            >
              {company || sender}
            </Anchor>
          </TwoLines>
        );
      },
    },
    {
      header: t('topic'),
      cell: (request) => (
        <TwoLines below={`${REQUEST_KINDS[request.kind][language]} · ${request.reference}`}>
          <span className={classes.excerpt}>{headlineOf(request, language).topic}</span>
        </TwoLines>
      ),
    },
    {
      header: t('status'),
      cell: ({ state, urgency }) => (
        <div className={classes.badges}>
          <StateBadge state={state} />
          {urgency === 'urgent' && <Badge tone="danger">{t('urgent')}</Badge>}
        </div>
      ),
    },
    {
      header: t('owner'),
      cell: ({ ownerName }) =>
        ownerName ?? (
          <Text span c="dimmed">
            {t('noOwner')}
          </Text>
        ),
    },
    {
      header: t('age'),
      compact: true,
      cell: ({ createdAt }) => <RelativeTime time={createdAt} inDays />,
    },
  ];
}

export function RequestMenu({ request }: { request: InboxRequest }): ReactNode {
  const t = useTexts(texts);
  const user = useUser();
  const { id, reference, state, updatedAt } = request;
  const change = (edit: Partial<Pick<InboxRequest, 'state' | 'ownerId'>>) => (): void =>
    report(
      send(requests.update, { params: { id }, body: { ...edit, updatedAt } }),
      t('updated', { reference }),
    );
  return (
    <RowMenu
      name={reference}
      actions={[
        request.ownerId !== user.id && {
          label: t('takeOver'),
          icon: IconUserCheck,
          run: change({ ownerId: user.id }),
        },
        state === 'spam'
          ? { label: t('notSpam'), icon: IconArrowBackUp, run: change({ state: 'new' }) }
          : { label: t('markSpam'), icon: IconBan, run: change({ state: 'spam' }) },
      ]}
    />
  );
}
