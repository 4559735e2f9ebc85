import { CHAT_PATHS } from '@mihenk/shared/chat';
import type { ChatMessage } from '@mihenk/shared/contracts/chat-fields';
import type { Language } from '@mihenk/shared/language';
import { sendInOrder, type Outgoing, type Unsent } from '@mihenk/shared/live/send-in-order';
import { useState } from 'react';
import { CHAT } from '../../texts/chat';
import { sendRequest } from '../send-request';
import { keep, recall } from './memory';

const LEAVING_MS = 1000;

export interface Draft {
  text: string;
  /** Sent, and not yet confirmed. */
  pending: Outgoing[];
  problem: string | undefined;
  edit: (text: string) => void;
  send: () => void;
}

/** What is typed stays in the tab, from page to page, until the server has confirmed it. */
export function useDraft(
  chatId: string,
  language: Language,
  onSent: (message: ChatMessage) => void,
): Draft {
  const [text, setText] = useState(() => recall(`draft.${chatId}`));
  const [unsent, setUnsent] = useState(
    () => JSON.parse(recall(`unsent.${chatId}`) || '{"queue":[]}') as Unsent,
  );
  const [problem, setProblem] = useState<string>();

  const [actions] = useState(() => {
    let typed = text;
    function edit(next: string): void {
      typed = next;
      keep(`draft.${chatId}`, next);
      setText(next);
    }

    const enqueue = sendInOrder(
      {
        post: async (message) => {
          const answer = await sendRequest<ChatMessage>(CHAT_PATHS.messages, message, language);
          if ('body' in answer) return onSent(answer.body);
          // Leaving the page fails the request too. The page is then gone before this is over.
          if (!answer.error) await new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
          throw new Error(answer.error?.message ?? CHAT.notSent[language]);
        },
        onChange: (now) => {
          keep(`unsent.${chatId}`, JSON.stringify(now));
          setUnsent(now);
        },
        onFailure: (failed, error) => {
          edit(`${failed}\n${typed}`.trimEnd());
          setProblem((error as Error).message);
        },
      },
      unsent,
    );

    function send(): void {
      if (!typed.trim()) return;
      enqueue(typed);
      edit('');
      setProblem(undefined);
    }
    return { edit, send };
  });

  return { text, pending: unsent.queue, problem, ...actions };
}
