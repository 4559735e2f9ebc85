import { CHAT_PATHS } from '@mihenk/shared/chat';
import type { OwnChat } from '@mihenk/shared/contracts/chat-visitor';
import { say, type Language } from '@mihenk/shared/language';
import { EndFollower } from '@mihenk/shared/live/follow-end';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { CHAT } from '../../texts/chat';
import { inLanguage } from '../../texts/in-language';
import { sendRequest } from '../send-request';
import { Bubble } from './Bubble';
import { unreadOf } from './chat-state';
import { Composer } from './Composer';
import { Leave } from './Leave';
import type { LiveChat } from './use-chat';
import { useDraft } from './use-draft';

interface Props {
  language: Language;
  live: LiveChat;
  chat: OwnChat;
  isOpen: boolean;
  note: ReactNode;
}

export function Conversation({ language, live, chat, isOpen, note }: Props): ReactElement {
  const t = inLanguage(CHAT, language);
  const { messages, typing, online, dispatch } = live;
  const last = messages.at(-1);
  const draft = useDraft(chat.id, language, (message) => dispatch({ type: 'message', message }));
  const scroller = useRef<HTMLDivElement>(null);
  const [end] = useState(() => new EndFollower());

  // A reply counts as seen, and so is not mailed, only in an open widget on a visible page.
  const upTo = isOpen ? unreadOf(live).at(-1)?.number : undefined;
  const isConnected = online !== undefined;
  useEffect(() => {
    if (upTo === undefined) return undefined;
    function tell(): void {
      if (!document.hidden) void sendRequest(CHAT_PATHS.read, { upTo }, language);
    }
    tell();
    document.addEventListener('visibilitychange', tell);
    return (): void => document.removeEventListener('visibilitychange', tell);
  }, [upTo, isConnected, language]);

  useLayoutEffect(() => {
    if (last?.sender === 'user') end.resume();
  }, [end, last]);
  useLayoutEffect(() => end.follow(scroller.current));

  return (
    <>
      <div ref={scroller} className="chat-scroller" tabIndex={0}>
        <p className="chat-aside">{say(CHAT.byMail, language, { email: chat.email })}</p>
        <div className="chat-log" role="log" aria-label={t.messages}>
          {messages.map((message) => (
            <Bubble key={message.id} language={language} message={message} />
          ))}
        </div>
        {last?.sender === 'user' && last.number <= chat.readByStaff && (
          <p className="chat-meta chat-seen">{t.seen}</p>
        )}
        <div aria-live="polite">
          {typing > 0 && <p className="chat-meta chat-typing">{t.typing}</p>}
          {chat.state === 'closed' ? <p className="chat-aside">{t.closed}</p> : note}
        </div>
      </div>
      <Composer language={language} draft={draft} />
      <Leave
        language={language}
        onLeft={() => {
          draft.edit('');
          dispatch({ type: 'chat', chat: null });
        }}
      />
    </>
  );
}
