import { CHAT_PATHS } from '@mihenk/shared/chat';
import type { ChatMessage } from '@mihenk/shared/contracts/chat-fields';
import type { Language } from '@mihenk/shared/language';
import { sendInOrder } from '@mihenk/shared/live/send-in-order';
import { isSendKey, whileTyping } from '@mihenk/shared/live/typing';
import { useEffect, useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import { CHAT } from '../../texts/chat';
import { inLanguage } from '../../texts/in-language';
import { sendRequest } from '../send-request';
import { keep, recall } from './memory';

interface Props {
  language: Language;
  onSent: (message: ChatMessage) => void;
}

export function Composer({ language, onSent }: Props): ReactElement {
  const t = inLanguage(CHAT, language);
  const field = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useState(() => recall('draft'));
  const [problem, setProblem] = useState<string>();
  const [isSending, setSending] = useState(false);
  useEffect(() => keep('draft', draft), [draft]);

  const [sayTyping] = useState(() =>
    whileTyping(() => void sendRequest(CHAT_PATHS.typing, {}, language)),
  );
  const [send] = useState(() =>
    sendInOrder(
      async (message) => {
        const answer = await sendRequest<ChatMessage>(CHAT_PATHS.messages, message, language);
        if (!('body' in answer)) throw new Error(answer.error?.message ?? t.notSent);
        onSent(answer.body);
      },
      {
        onIdle: () => setSending(false),
        onFailure: (unsent, error) => {
          setDraft((typedSince) => `${unsent}\n${typedSince}`.trimEnd());
          setProblem((error as Error).message);
        },
      },
    ),
  );

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    field.current?.focus();
    if (!draft.trim()) return;
    setDraft('');
    setProblem(undefined);
    setSending(true);
    send(draft);
  }

  return (
    <form className="chat-composer" onSubmit={submit}>
      {problem && (
        <p className="notice problem" role="alert">
          {problem}
        </p>
      )}
      <textarea
        ref={field}
        className="input"
        rows={1}
        aria-label={t.yourMessage}
        placeholder={t.placeholder}
        enterKeyHint="send"
        value={draft}
        onChange={({ target }) => {
          setDraft(target.value);
          if (target.value.trim()) sayTyping();
        }}
        onKeyDown={(event) => isSendKey(event.nativeEvent) && submit(event)}
      />
      <button className="button compact" aria-busy={isSending || undefined}>
        {t.send}
      </button>
    </form>
  );
}
