import { Button } from '@mantine/core';
import { equipment } from '@mihenk/shared/contracts/equipment';
import { IconBell, IconCrane } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { useApi } from '../../../api/queries';
import { useCan } from '../../../api/session';
import { useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { openDialog } from '../../../ui/dialog/dialogs';
import { Glance } from '../../../ui/equipment/glance';
import { Timeline } from '../../../ui/equipment/timeline';
import { useFilterLink } from '../../../ui/list/use-filter-link';
import { useList } from '../../../ui/list/use-list';
import { Message } from '../../../ui/message';
import { Page } from '../../../ui/page';
import { ReminderSwitch } from '../../../ui/reminders/reminder-switch';
import { texts as reminderTexts } from '../../../ui/reminders/texts';
import { Register } from './register';
import { texts } from './texts';

function RemindersButton(): ReactNode {
  const title = useTexts(reminderTexts)('title');
  if (!useCan('reminders.choose')) return null;
  return (
    <Button
      variant="default"
      leftSection={<IconBell size={16} />}
      onClick={() => openDialog({ title, render: () => <ReminderSwitch /> })}
    >
      {title}
    </Button>
  );
}

export default function EquipmentScreen(): ReactNode {
  const t = useTexts(texts);
  const list = useList(equipment.list);
  const linkTo = useFilterLink();
  const { q, siteId, typeId, state, month } = list.filters;
  const summary = useApi(
    equipment.summary,
    { query: { q, siteId, typeId } },
    { placeholderData: keepPreviousData },
  ).data;

  // On a phone the list begins below the fold, and a pressed figure would seem to do nothing.
  const register = useRef<HTMLDivElement>(null);
  const isShown = list.query.isSuccess && summary !== undefined;
  useEffect(() => {
    const top = register.current?.getBoundingClientRect().top ?? 0;
    if (isShown && (state ?? month) && top > window.innerHeight * 0.8)
      register.current?.scrollIntoView();
  }, [isShown, state, month]);

  if (!list.isFiltered && !list.query.isPlaceholderData && list.query.data?.total === 0) {
    return (
      <Page title={t('title')}>
        <Card>
          <Message icon={IconCrane} title={t('none')} text={t('noneText')} />
        </Card>
      </Page>
    );
  }
  // A figure and a month each replace the other, so that the list is what was counted.
  return (
    <Page title={t('title')} description={t('description')} actions={<RemindersButton />}>
      <Glance
        summary={summary}
        chosen={state}
        linkTo={(chosen) => linkTo({ state: chosen, month: undefined })}
      />
      {summary && (
        <Timeline
          months={summary.months}
          chosen={month}
          onChoose={(chosen) => list.setFilters({ month: chosen, state: null })}
        />
      )}
      <div ref={register}>
        <Register list={list} />
      </div>
    </Page>
  );
}
