import type { Language } from '@mihenk/shared/language';
import type { ReactElement } from 'react';
import { CHAT } from '../../texts/chat';
import type { MailedLink } from './use-mailed-link';

interface Props extends MailedLink {
  language: Language;
  dismiss: () => void;
}

export function LinkNotice({ language, problem, replace, dismiss }: Props): ReactElement {
  return (
    <div className={replace ? 'notice' : 'notice problem'}>
      <p role="alert">{problem}</p>
      {replace && (
        <>
          <button type="button" className="button compact" onClick={replace}>
            {CHAT.openLinked[language]}
          </button>
          <button type="button" className="button outline compact" onClick={dismiss}>
            {CHAT.stay[language]}
          </button>
        </>
      )}
    </div>
  );
}
