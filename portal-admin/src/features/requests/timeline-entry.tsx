import { ActionIcon, Button, Group, Text } from '@mantine/core';
import { timeline, type RequestEntry } from '@mihenk/shared/contracts/request-timeline';
import { REQUEST_STATES } from '@mihenk/shared/requests';
import {
  IconBriefcase,
  IconMailForward,
  IconNote,
  IconProgress,
  IconTrash,
  IconUser,
  type TablerIcon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useCan, useUser } from '../../api/session';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Badge, type Tone } from '../../ui/badge';
import { confirm } from '../../ui/dialog/confirm';
import { report } from '../../ui/notify';
import { RelativeTime } from '../../ui/relative-time';
import classes from './requests.module.css';
import { texts } from './texts';

const LOOKS: Record<RequestEntry['kind'], { icon: TablerIcon; tone: Tone }> = {
  note: { icon: IconNote, tone: 'warning' },
  reply: { icon: IconMailForward, tone: 'info' },
  state: { icon: IconProgress, tone: 'neutral' },
  owner: { icon: IconUser, tone: 'neutral' },
  conversion: { icon: IconBriefcase, tone: 'success' },
};

const DELIVERY_TONES = {
  unconfigured: 'warning',
  waiting: 'warning',
  sending: 'info',
  sent: 'success',
  failed: 'danger',
} as const;

interface StepProps {
  icon: TablerIcon;
  tone: Tone;
  who: string;
  did: string;
  time: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Step({ icon: Icon, tone, who, did, time, action, children }: StepProps): ReactNode {
  return (
    <li>
      <span className={classes.mark} data-tone={tone}>
        <Icon size={16} stroke={1.6} aria-hidden />
      </span>
      <div>
        <div className={classes.head}>
          <span>
            <Text span fw={600}>
              {who}
            </Text>{' '}
            {did}
          </span>
          <Text span size="xs" c="dimmed">
            <RelativeTime time={time} />
          </Text>
          {action}
        </div>
        {children}
      </div>
    </li>
  );
}

export function Entry({ id, entry }: { id: string; entry: RequestEntry }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const user = useUser();
  const isAdmin = useCan('privacy.manage');
  const { kind, text, delivery } = entry;
  const params = { id, entryId: entry.id };
  const deleteNote = (): void =>
    confirm({
      title: t('deleteNote'),
      text: t('deleteNoteText'),
      action: t('delete'),
      danger: true,
      run: () => send(timeline.deleteNote, { params }),
      done: t('noteDeleted'),
    });
  return (
    <Step
      {...LOOKS[kind]}
      who={entry.authorName ?? t('formerStaff')}
      did={t(`did.${kind}`, {
        state: entry.state ? REQUEST_STATES[entry.state][language] : '',
        owner: entry.ownerName ?? t('noOwner'),
      })}
      time={entry.createdAt}
      action={
        kind === 'note' &&
        (isAdmin || entry.authorId === user.id) && (
          <ActionIcon
            variant="subtle"
            color="gray"
            ml="auto"
            aria-label={t('deleteNote')}
            onClick={deleteNote}
          >
            <IconTrash size={16} stroke={1.6} />
          </ActionIcon>
        )
      }
    >
      {text && (
        <div className={classes.writing} data-kind={kind}>
          {text}
        </div>
      )}
      {delivery && (
        <Group gap="xs" mt={6}>
          <Badge tone={DELIVERY_TONES[delivery.state]}>{t(`delivery.${delivery.state}`)}</Badge>
          <Text size="xs" c="dimmed" miw={0}>
            {delivery.reason}
          </Text>
          {delivery.reason && (delivery.state === 'waiting' || delivery.state === 'failed') && (
            <Button
              size="compact-xs"
              h={24}
              variant="default"
              onClick={() => report(send(timeline.retryReply, { params }), t('retried'))}
            >
              {t('retry')}
            </Button>
          )}
        </Group>
      )}
    </Step>
  );
}
