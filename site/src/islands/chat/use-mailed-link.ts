import { CHAT_PATHS, RESUME_MARK } from '@mihenk/shared/chat';
import type { OwnConversation } from '@mihenk/shared/contracts/chat-visitor';
import type { Language } from '@mihenk/shared/language';
import { useCallback, useEffect, useState } from 'react';
import { CHAT } from '../../texts/chat';
import { sendRequest } from '../send-request';
import { keep } from './memory';

export interface MailedLink {
  /** Why it has not opened its chat. */
  problem?: string;
  /** Where the reason is that this browser holds another. */
  replace?: () => void;
}

/** Opens the chat that the page's address leads to, and takes the secret out of that address. */
export function useMailedLink(
  language: Language,
  join: (conversation: OwnConversation) => void,
  setView: (view: 'open') => void,
): MailedLink & { dismiss: () => void } {
  const [link, setLink] = useState<MailedLink>({});
  const dismiss = useCallback(() => setLink({}), []);

  useEffect(() => {
    async function resume(secret: string, replace: boolean): Promise<void> {
      const body = { secret, replace };
      const answer = await sendRequest<OwnConversation>(CHAT_PATHS.resume, body, language);
      if ('body' in answer) {
        join(answer.body);
        dismiss();
      } else {
        const isOther = answer.error?.code === 'other_chat';
        setLink({
          problem: answer.error?.message ?? CHAT.unreachable[language],
          replace: isOther ? (): void => void resume(secret, true) : undefined,
        });
      }
      // A link that got no answer stays, so that a reload tries it again.
      if ('body' in answer || answer.error)
        history.replaceState(null, '', location.pathname + location.search);
      keep('view', 'open');
      setView('open');
    }

    function follow(): void {
      if (location.hash.startsWith(RESUME_MARK))
        void resume(location.hash.slice(RESUME_MARK.length), false);
    }
    follow();
    addEventListener('hashchange', follow);
    return (): void => removeEventListener('hashchange', follow);
  }, [language, join, setView, dismiss]);

  return { ...link, dismiss };
}
