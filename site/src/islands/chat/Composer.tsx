import { CHAT_PATHS } from '@mihenk/shared/chat';
import type { Language } from '@mihenk/shared/language';
import { isSendKey, whileTyping } from '@mihenk/shared/live/typing';
import { useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import { CHAT } from '../../texts/chat';
import { FORMS } from '../../texts/forms';
import { inLanguage } from '../../texts/in-language';
import { sendRequest } from '../send-request';
import type { Draft } from './use-draft';

export function Composer({ language, draft }: { language: Language; draft: Draft }): ReactElement {
  const t = inLanguage(CHAT, language);
  const field = useRef<HTMLTextAreaElement>(null);
  const [sayTyping] = useState(() =>
    whileTyping(() => void sendRequest(CHAT_PATHS.typing, {}, language)),
  );

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    field.current?.focus();
    draft.send();
  }

  return (
    <form className="chat-composer" onSubmit={submit}>
      {draft.pending.map(({ text, idempotencyKey }) => (
        <p key={idempotencyKey} className="chat-meta chat-pending">
          {FORMS.sending[language]} {text}
        </p>
      ))}
      {draft.problem && (
        <p className="notice problem" role="alert">
          {draft.problem}
        </p>
      )}
      <textarea
        ref={field}
        className="input"
        rows={1}
        aria-label={t.yourMessage}
        placeholder={t.placeholder}
        enterKeyHint="send"
        value={draft.text}
        onChange={({ target }) => {
          draft.edit(target.value);
          if (target.value.trim()) sayTyping();
        }}
        onKeyDown={(event) => isSendKey(event.nativeEvent) && submit(event)}
      />
      <button className="button compact">{t.send}</button>
    </form>
  );
}
