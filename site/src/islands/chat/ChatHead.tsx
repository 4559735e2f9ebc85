import type { Language } from '@mihenk/shared/language';
import type { ReactElement, ReactNode } from 'react';
import { CHAT } from '../../texts/chat';
import { inLanguage } from '../../texts/in-language';

export type View = 'closed' | 'minimised' | 'open';

interface Props {
  language: Language;
  view: View;
  online: boolean | undefined;
  badge: ReactNode;
  onView: (view: View) => void;
}

export function ChatHead({ language, view, online, badge, onView }: Props): ReactElement {
  const t = inLanguage(CHAT, language);
  const presence = online ? 'online' : online === false ? 'offline' : 'connecting';
  return (
    <div className="chat-head on-ink">
      <div>
        {view === 'minimised' ? (
          <button type="button" className="chat-title card-link" onClick={() => onView('open')}>
            {t.title} {badge}
          </button>
        ) : (
          <h2 className="chat-title">{t.title}</h2>
        )}
        <p className="chat-presence" data-presence={presence} aria-live="polite">
          {t[presence]}
        </p>
      </div>
      {view === 'open' && (
        <button
          type="button"
          className="icon-button"
          aria-label={t.minimise}
          onClick={() => onView('minimised')}
        >
          <span className="icon icon-minus" />
        </button>
      )}
      <button
        type="button"
        className="icon-button"
        aria-label={t.close}
        onClick={() => onView('closed')}
      >
        <span className="icon icon-close" />
      </button>
    </div>
  );
}
