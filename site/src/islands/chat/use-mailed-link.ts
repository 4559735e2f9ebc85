import { CHAT_PATHS, RESUME_MARK } from '@mihenk/shared/chat';
import type { OwnConversation } from '@mihenk/shared/contracts/chat-visitor';
import type { Language } from '@mihenk/shared/language';
import { useEffect, useState } from 'react';
import { CHAT } from '../../texts/chat';
import { sendRequest } from '../send-request';
import { keep } from './memory';

/** Opens the chat that the page's address leads to, and takes the secret out of that address. */
export function useMailedLink(
  language: Language,
  join: (conversation: OwnConversation) => void,
  setView: (view: 'open') => void,
): { problem: string | undefined; dismiss: () => void } {
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    async function follow(): Promise<void> {
      if (!location.hash.startsWith(RESUME_MARK)) return;
      const secret = location.hash.slice(RESUME_MARK.length);
      const answer = await sendRequest<OwnConversation>(CHAT_PATHS.resume, { secret }, language);
      const isResumed = 'body' in answer;
      if (isResumed) join(answer.body);
      setProblem(isResumed ? undefined : (answer.error?.message ?? CHAT.unreachable[language]));
      // A link that may yet work stays, so that a reload tries it again.
      if (isResumed || answer.error?.code === 'no_chat')
        history.replaceState(null, '', location.pathname + location.search);
      keep('view', 'open');
      setView('open');
    }
    void follow();
    addEventListener('hashchange', follow);
    return (): void => removeEventListener('hashchange', follow);
  }, [language, join, setView]);

  return { problem, dismiss: () => setProblem(undefined) };
}
