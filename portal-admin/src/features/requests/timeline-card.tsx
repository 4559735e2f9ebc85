import { Button, Group } from '@mantine/core';
import { timeline, type RequestEntry } from '@mihenk/shared/contracts/request-timeline';
import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import { headlineOf } from '@mihenk/shared/request-text';
import { IconInbox } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Loaded } from '../../ui/loaded';
import classes from './requests.module.css';
import { texts } from './texts';
import { Entry, Step } from './timeline-entry';

const PAGE_SIZE = 50;
const POLL_MS = { underWay: 2000, idle: 30_000 };

function isUnderWay({ delivery }: RequestEntry): boolean {
  return delivery?.state === 'waiting' || delivery?.state === 'sending';
}

export function TimelineCard({ request }: { request: InboxRequest }): ReactNode {
  const t = useTexts(texts);
  const [page, setPage] = useState(1);
  const entries = useApi(
    timeline.list,
    { params: { id: request.id }, query: { page, pageSize: PAGE_SIZE } },
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) =>
        state.data?.items.some(isUnderWay) ? POLL_MS.underWay : POLL_MS.idle,
    },
  );
  const hasOlder = (entries.data?.total ?? 0) > page * PAGE_SIZE;
  return (
    <Card title={t('timeline')}>
      <Loaded query={entries}>
        {({ items }) => (
          <ol className={classes.timeline}>
            {items.map((entry) => (
              <Entry key={entry.id} id={request.id} entry={entry} />
            ))}
            {!hasOlder && (
              <Step
                icon={IconInbox}
                tone="neutral"
                who={headlineOf(request, request.language).sender}
                did={t('did.send')}
                time={request.createdAt}
              />
            )}
          </ol>
        )}
      </Loaded>
      {(hasOlder || page > 1) && (
        <Group gap="xs" mt="md">
          <Button
            size="xs"
            variant="default"
            disabled={page === 1}
            onClick={() => setPage(page - 1)}
          >
            {t('previousPage')}
          </Button>
          <Button
            size="xs"
            variant="default"
            disabled={!hasOlder}
            onClick={() => setPage(page + 1)}
          >
            {t('nextPage')}
          </Button>
        </Group>
      )}
    </Card>
  );
}
