import { say, type Language } from '@mihenk/shared/language';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { Company } from '../../cms/model';
import { CHAT } from '../../texts/chat';
import { useIslandRoot } from '../use-island-root';
import { unreadOf } from './chat-state';
import { ChatHead, type View } from './ChatHead';
import { ContactStep } from './ContactStep';
import { Conversation } from './Conversation';
import { LinkNotice } from './LinkNotice';
import { isFollowed, keep, recall } from './memory';
import { OfflineNote } from './OfflineNote';
import { useChat } from './use-chat';
import { useMailedLink } from './use-mailed-link';

interface Props {
  language: Language;
  privacy: Company['privacy'];
  hours: Company['workingHours'];
}

export default function ChatWidget({ language, privacy, hours }: Props): ReactElement {
  const root = useIslandRoot<HTMLDivElement>();
  const [view, setView] = useState<View>('closed');
  const [isExpected, setExpected] = useState(false);
  const live = useChat(language, view !== 'closed', isExpected);
  const { chat, online, join } = live;
  // Once drawn, the panel is only hidden, which keeps what was typed into it.
  const wasShown = useRef(false);
  wasShown.current ||= view !== 'closed';

  const link = useMailedLink(language, join, setView);

  useEffect(() => {
    const kept = recall('view');
    if (isFollowed() && (kept === 'open' || kept === 'minimised')) setView(kept);
    // Another tab may start a chat.
    const expect = (): void => setExpected(isFollowed());
    expect();
    addEventListener('storage', expect);
    return (): void => removeEventListener('storage', expect);
  }, []);

  function show(next: View): void {
    keep('view', next);
    if (next === 'closed') link.dismiss();
    flushSync(() => setView(next));
    const target = { open: '.input', minimised: '.chat-title', closed: '.chat-launcher' }[next];
    const first = (selector: string): HTMLElement | null | undefined =>
      root.current?.querySelector<HTMLElement>(selector);
    (first(target) ?? first('.chat-panel'))?.focus();
  }

  const count = view === 'open' ? 0 : unreadOf(live).length;
  const badge = count > 0 && <span className="chat-badge">{count}</span>;
  const note = online === false && <OfflineNote language={language} hours={hours} />;
  const isLoading = chat === undefined ? isExpected : chat !== null && !live.hasHistory;

  return (
    <div ref={root} className="chat needs-script screen-only" data-view={view}>
      <button
        type="button"
        className="button chat-launcher"
        hidden={view !== 'closed'}
        aria-haspopup="dialog"
        onClick={() => show('open')}
      >
        <span className="icon icon-chat" />
        <span className="visually-hidden">{CHAT.title[language]}</span> {view === 'closed' && badge}
      </button>
      {(chat || wasShown.current) && (
        <p className="visually-hidden" aria-live="polite">
          {count > 0 && say(CHAT.unread, language, { count })}
        </p>
      )}
      {wasShown.current && (
        <div
          className="chat-panel"
          role="dialog"
          aria-label={CHAT.title[language]}
          tabIndex={-1}
          hidden={view === 'closed'}
          onKeyDown={({ key }) => key === 'Escape' && show('closed')}
        >
          <ChatHead language={language} view={view} online={online} badge={badge} onView={show} />
          <div className="chat-body" hidden={view !== 'open'}>
            {link.problem && <LinkNotice language={language} {...link} />}
            {isLoading ? (
              <p className="chat-aside">{CHAT.connecting[language]}</p>
            ) : chat ? (
              <Conversation
                key={chat.id}
                language={language}
                live={live}
                chat={chat}
                isOpen={view === 'open'}
                note={note}
              />
            ) : (
              <ContactStep
                language={language}
                privacy={privacy}
                note={note || (online && <p className="small">{CHAT.welcome[language]}</p>)}
                onStarted={(conversation) => {
                  link.dismiss();
                  flushSync(() => join(conversation));
                  if (recall('view') !== 'closed') show('open');
                }}
              />
            )}
          </div>
        </div>
      )}
    </div>
  );
}
