import { ActionIcon } from '@mantine/core';
import { chats, type Conversation } from '@mihenk/shared/contracts/chats';
import { IconArrowLeft } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { hasCode } from '../../api/api-error';
import { request } from '../../api/client';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { LoadFailed } from '../../ui/loaded';
import { Spinner } from '../../ui/spinner';
import classes from './chat.module.css';
import { Composer } from './composer';
import { ConversationHead } from './conversation-head';
import { setLiveState, useLiveState } from './live-state';
import { texts } from './texts';
import { Transcript } from './transcript';
import { hideNoticeOf } from './use-announce';

const MAIL_POLL_MS = 20_000;

/** A conversation that is open in a visible tab is being read. */
function useMarkRead(id: string, chat: Conversation | undefined): void {
  const upTo = chat?.messages.findLast(
    ({ sender, isRead }) => sender === 'user' && !isRead,
  )?.number;
  const isLost = useLiveState((state) => state.isLost);
  useEffect(() => {
    if (upTo === undefined) return undefined;
    function tell(): void {
      // If this fails, the badge stays, and it is tried again when the connection is back.
      if (!document.hidden)
        request(chats.read, { params: { id }, body: { upTo } }).catch(() => undefined);
    }
    tell();
    document.addEventListener('visibilitychange', tell);
    return (): void => document.removeEventListener('visibilitychange', tell);
  }, [id, upTo, isLost]);
}

export function ConversationView({ id, onBack }: { id: string; onBack: () => void }): ReactNode {
  const t = useTexts(texts);
  const query = useApi(
    chats.get,
    { params: { id } },
    {
      // The stream does not tell of mail.
      refetchInterval: ({ state }) => (state.data?.replyMail ? MAIL_POLL_MS : false),
    },
  );
  // An erased chat must leave the screen too.
  const chat = hasCode(query.error, 'not_found') ? undefined : query.data;
  useMarkRead(id, chat);

  useEffect(() => {
    setLiveState({ shownId: id });
    hideNoticeOf(id);
    return (): void => setLiveState({ shownId: undefined });
  }, [id]);

  const back = (
    <ActionIcon
      className={classes.back}
      variant="subtle"
      color="gray"
      size="lg"
      aria-label={t('toList')}
      onClick={onBack}
    >
      <IconArrowLeft size={18} />
    </ActionIcon>
  );
  if (!chat) {
    return (
      <div>
        {back}
        {query.isError ? <LoadFailed query={query} /> : <Spinner />}
      </div>
    );
  }
  return (
    <section aria-label={chat.customerName}>
      <ConversationHead chat={chat} back={back} />
      <Transcript chat={chat} />
      <Composer chatId={id} />
    </section>
  );
}
