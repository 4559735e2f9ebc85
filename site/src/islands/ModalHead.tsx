import type { Language } from '@mihenk/shared/language';
import type { ReactElement } from 'react';
import { OVERLAYS } from '../texts/overlays';

interface Props {
  id: string;
  language: Language;
  title: string;
  titleLanguage?: Language;
}

export function ModalHead({ id, language, title, titleLanguage }: Props): ReactElement {
  return (
    <div className="modal-head">
      <h2 id={id} lang={titleLanguage}>
        {title}
      </h2>
      <button
        type="button"
        className="icon-button"
        aria-label={OVERLAYS.close[language]}
        onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
      >
        <span className="icon icon-close" />
      </button>
    </div>
  );
}
