import { CHAT_PATHS } from '@mihenk/shared/chat';
import type { Language } from '@mihenk/shared/language';
import { useState, type ReactElement } from 'react';
import { CHAT } from '../../texts/chat';
import { inLanguage } from '../../texts/in-language';
import { sendRequest } from '../send-request';

interface Props {
  language: Language;
  onLeft: () => void;
}

/** For a shared computer. It asks first, since only a mailed link leads back. */
export function Leave({ language, onLeft }: Props): ReactElement {
  const t = inLanguage(CHAT, language);
  const [question, setQuestion] = useState<string>();

  async function leave(button: HTMLElement): Promise<void> {
    button.closest<HTMLElement>('.chat-panel')?.focus();
    const answer = await sendRequest(CHAT_PATHS.leave, {}, language);
    if (!('body' in answer)) return setQuestion(answer.error?.message ?? t.unreachable);
    onLeft();
  }

  return (
    <div className="chat-leave">
      {question && <p role="alert">{question}</p>}
      <button type="button" onClick={() => setQuestion(question ? undefined : t.leaveText)}>
        {question ? t.stay : t.leave}
      </button>
      {question && (
        <button type="button" onClick={({ currentTarget }) => void leave(currentTarget)}>
          {t.leaveNow}
        </button>
      )}
    </div>
  );
}
