import { ActionIcon, Switch } from '@mantine/core';
import { useDocumentVisibility, useWindowEvent } from '@mantine/hooks';
import { chats } from '@mihenk/shared/contracts/chats';
import { ADMIN } from '@mihenk/shared/urls';
import { IconMessages, IconMessagesOff } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { send, useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { notifyFailure } from '../../ui/notify';
import classes from './chat.module.css';
import { hasUnsentReply, useLiveState } from './live-state';
import { texts } from './texts';
import { askForDesktopNotices, useAnnounce } from './use-announce';
import { useStaffStream } from './use-staff-stream';

function Availability({ isAvailable }: { isAvailable: boolean | undefined }): ReactNode {
  const t = useTexts(texts);
  const change = useMutation({
    mutationFn: (wanted: boolean) => send(chats.setAvailability, { body: { isAvailable: wanted } }),
    onError: notifyFailure,
  });
  return (
    <Switch
      classNames={{ root: classes.availability, labelWrapper: classes.availabilityLabel }}
      title={t('availableHint')}
      aria-label={t('available')}
      label={t('available')}
      color="#0a7d48"
      disabled={isAvailable === undefined}
      checked={change.isPending ? change.variables : (isAvailable ?? false)}
      onChange={({ target }) => {
        change.mutate(target.checked);
        if (target.checked) askForDesktopNotices();
      }}
    />
  );
}

/** A tab in the background shows the count in its title. */
function useCountInTitle(unread: number): void {
  const isHidden = useDocumentVisibility() === 'hidden';
  useEffect(() => {
    if (!isHidden || unread === 0) return undefined;
    const prefix = `(${unread}) `;
    document.title = prefix + document.title;
    return (): void => void (document.title = document.title.replace(prefix, ''));
  }, [isHidden, unread]);
}

export function ChatNotice(): ReactNode {
  const t = useTexts(texts);
  const unread = useApi(chats.counts).data?.unread ?? 0;
  const isAvailable = useApi(chats.availability).data?.isAvailable;
  const isLost = useLiveState((state) => state.isLost);
  const announce = useAnnounce();
  useStaffStream((news, isHolder) => announce(news, isHolder && isAvailable === true));
  useCountInTitle(unread);
  useWindowEvent('beforeunload', (event) => {
    if (hasUnsentReply()) event.preventDefault();
  });

  const Icon = isLost ? IconMessagesOff : IconMessages;
  const label = t('unreadLink', { count: unread });
  return (
    <>
      <ActionIcon
        component={Link}
        to={ADMIN.chat}
        className={classes.bell}
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={label}
        title={isLost ? t('disconnected') : label}
      >
        <Icon size={20} stroke={1.6} />
        {unread > 0 && <span className={classes.count}>{unread > 99 ? '99+' : unread}</span>}
      </ActionIcon>
      <Availability isAvailable={isAvailable} />
    </>
  );
}
