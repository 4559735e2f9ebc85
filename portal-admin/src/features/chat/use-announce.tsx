import { Anchor, Text } from '@mantine/core';
import { notifications, type NotificationData } from '@mantine/notifications';
import { chatPath } from '@mihenk/shared/chat';
import { useNavigate } from 'react-router-dom';
import { useTexts } from '../../locales/use-texts';
import { liveState } from './live-state';
import { texts } from './texts';
import type { News } from './use-staff-stream';

const SHOWN_MS = 10_000;

let latest: { chatId: string; noticeId: string; shownMs: number } | undefined;

export function hideNoticeOf(chatId: string): void {
  if (latest?.chatId === chatId) notifications.hide(latest.noticeId);
}

/** A notice that still shows is rewritten, so that its button keeps the focus and a begun click. */
function showNotice(chatId: string, notice: NotificationData): void {
  if (latest) {
    // Mantine restarts a notice's countdown only when its length changes.
    latest = { ...latest, chatId, shownMs: latest.shownMs + 1 };
    notifications.update({ ...notice, id: latest.noticeId, autoClose: latest.shownMs });
  } else {
    const onClose = (): void => (latest = undefined);
    const noticeId = notifications.show({ ...notice, autoClose: SHOWN_MS, onClose });
    latest = { chatId, noticeId, shownMs: SHOWN_MS };
  }
}

/** Browsers grant this only on a press, and only to a site that is served over TLS. */
export function askForDesktopNotices(): void {
  if (window.Notification?.permission === 'default') void Notification.requestPermission();
}

function showOnDesktop(title: string, { chatId, text }: News, open: () => void): void {
  if (window.Notification?.permission !== 'granted') return;
  try {
    new Notification(title, { body: text, tag: chatId }).onclick = (): void => {
      window.focus();
      open();
    };
  } catch {
    // Phones leave these to service workers.
  }
}

/** Tells of a visitor's message on whatever screen is open, in place of the notice before it. */
export function useAnnounce(): (news: News, onDesktop: boolean) => void {
  const t = useTexts(texts);
  const navigate = useNavigate();

  return (news, onDesktop) => {
    const { chatId, name, text } = news;
    const title = t(text ? 'newMessage' : 'newChat', { name });
    const open = (): void => navigate(chatPath(chatId));
    if (onDesktop && !document.hasFocus()) showOnDesktop(title, news, open);
    if (document.hidden || liveState().shownId === chatId) return;

    showNotice(chatId, {
      title,
      message: (
        <>
          <Text lineClamp={2}>{text}</Text>
          <Anchor component="button" py={2} onClick={open}>
            {t('openChat')}
          </Anchor>
        </>
      ),
      role: 'status',
      // At the top, where it covers neither the reply box nor the answers to one's own actions.
      position: 'top-center',
      withBorder: true,
      closeButtonProps: { 'aria-label': t('close') },
    });
  };
}
