import type { Language } from '@mihenk/shared/language';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { FORMS } from '../texts/forms';

interface Props {
  language: Language;
  title: string;
  reference: string;
  children?: ReactNode;
}

export function Sent({ language, title, reference, children }: Props): ReactElement {
  const notice = useRef<HTMLDivElement>(null);
  // It takes the place of the form, and so of the button that had the focus.
  useEffect(() => notice.current?.focus(), []);
  return (
    <div ref={notice} className="stack sent" role="status" tabIndex={-1}>
      <span className="icon icon-check" />
      <strong>{title}</strong>
      <p>{FORMS.sentText[language]}</p>
      <p className="small">
        {FORMS.reference[language]}: {reference}
      </p>
      {children}
    </div>
  );
}
