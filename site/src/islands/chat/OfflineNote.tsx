import type { Language } from '@mihenk/shared/language';
import type { ReactElement } from 'react';
import type { Company } from '../../cms/model';
import { CHAT } from '../../texts/chat';

interface Props {
  language: Language;
  hours: Company['workingHours'];
}

export function OfflineNote({ language, hours }: Props): ReactElement {
  return (
    <div className="notice">
      <p>{CHAT.offlineText[language]}</p>
      {hours.value && (
        <p className="chat-hours lines">
          <span className="visually-hidden">{CHAT.hours[language]}: </span>
          <span className="icon icon-clock" />
          <span lang={hours.language}>{hours.value}</span>
        </p>
      )}
    </div>
  );
}
