import { Button, Group, Loader, Text, Textarea } from '@mantine/core';
import { chats } from '@mihenk/shared/contracts/chats';
import { sendInOrder } from '@mihenk/shared/live/send-in-order';
import { isSendKey, whileTyping } from '@mihenk/shared/live/typing';
import { IconBolt, IconSend } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { messageOf } from '../../api/api-error';
import { request } from '../../api/client';
import { useTexts } from '../../locales/use-texts';
import { Notice } from '../../ui/notice';
import { notifyFailure } from '../../ui/notify';
import classes from './chat.module.css';
import { liveState, setLiveState, useLiveState } from './live-state';
import { refreshChat } from './refresh';
import { useSavedReplies } from './saved-replies';
import { texts } from './texts';

function editDraft(chatId: string, edit: (draft: string) => string): void {
  const { drafts } = liveState();
  setLiveState({ drafts: { ...drafts, [chatId]: edit(drafts[chatId] ?? '') } });
}

export function Composer({ chatId }: { chatId: string }): ReactNode {
  const t = useTexts(texts);
  const field = useRef<HTMLTextAreaElement>(null);
  const draft = useLiveState(({ drafts }) => drafts[chatId] ?? '');
  const [problem, setProblem] = useState<string>();
  const isSending = useLiveState(({ sending }) => sending[chatId]);
  const openSavedReplies = useSavedReplies();
  useEffect(() => field.current?.focus({ preventScroll: true }), []);

  const params = { id: chatId };
  const [sayTyping] = useState(() =>
    whileTyping(() => void request(chats.typing, { params }).catch(() => undefined)),
  );
  const [send] = useState(() =>
    sendInOrder({
      post: (body) => request(chats.reply, { params, body }).then(() => refreshChat(chatId)),
      onChange: ({ queue }) =>
        setLiveState({ sending: { ...liveState().sending, [chatId]: queue.length > 0 } }),
      onFailure: (unsent, error) => {
        editDraft(chatId, (typedSince) => `${unsent}\n${typedSince}`.trimEnd());
        // By now, another chat may be on screen.
        if (field.current) setProblem(messageOf(error));
        else notifyFailure(error);
      },
    }),
  );

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    field.current?.focus();
    if (!draft.trim()) return;
    editDraft(chatId, () => '');
    setProblem(undefined);
    send(draft);
  }

  function pickReply(): void {
    // A dialog gives the focus back to where it was.
    field.current?.focus();
    openSavedReplies((text) => editDraft(chatId, (typed) => `${typed.trim()} ${text}`.trimStart()));
  }

  return (
    <form className={classes.composer} onSubmit={submit}>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Textarea
        ref={field}
        autosize
        minRows={2}
        maxRows={6}
        aria-label={t('reply')}
        placeholder={t('replyHint')}
        enterKeyHint="send"
        value={draft}
        onChange={({ target: { value } }) => {
          if (value === '/' && draft === '') return pickReply();
          editDraft(chatId, () => value);
          if (value.trim()) sayTyping();
        }}
        onKeyDown={(event) => isSendKey(event.nativeEvent) && submit(event)}
      />
      <Group gap="xs" wrap="nowrap">
        <Button
          size="xs"
          variant="default"
          leftSection={<IconBolt size={16} />}
          onClick={pickReply}
        >
          {t('useSaved')}
        </Button>
        <Text size="xs" c="dimmed" lh={1.2} flex={1} visibleFrom="sm">
          {t('keys')}
        </Text>
        <Button
          type="submit"
          size="xs"
          ml="auto"
          leftSection={isSending ? <Loader size={16} color="white" /> : <IconSend size={16} />}
        >
          {t('send')}
        </Button>
      </Group>
    </form>
  );
}
