import type { Language } from '@mihenk/shared/language';
import { REQUEST_PATHS } from '@mihenk/shared/requests';
import { useEffect, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { Company } from '../cms/model';
import { QUOTE } from '../texts/quote';
import { ModalHead } from './ModalHead';
import { QuoteForm } from './QuoteForm';
import { Sent } from './Sent';
import { ServiceChoices } from './ServiceChoices';
import { useIslandRoot } from './use-island-root';
import { useRequestForm } from './use-request-form';

interface Props {
  language: Language;
  privacy: Company['privacy'];
}

const CLOSES_AFTER_MS = 3000;

/** Opened by any `data-quote` button. Closing it keeps what was typed, until that has been sent. */
export default function QuoteDialog({ language, privacy }: Props): ReactElement {
  const dialog = useIslandRoot<HTMLDialogElement>();
  const [opened, setOpened] = useState(false);
  const [services, setServices] = useState<string[]>([]);
  const form = useRequestForm(REQUEST_PATHS.quote, language, { services });
  const { progress } = form;

  useEffect(() => {
    function open({ target }: MouseEvent): void {
      const button = (target as Element).closest<HTMLElement>('[data-quote]');
      if (!button) return;
      const service = button.dataset.quote;
      button.closest('dialog')?.close();
      flushSync(() => {
        setOpened(true);
        if (service) setServices((chosen) => [...new Set([...chosen, service])]);
      });
      dialog.current?.showModal();
      dialog.current?.querySelector('input')?.focus();
    }
    document.addEventListener('click', open);
    return (): void => document.removeEventListener('click', open);
  }, [dialog]);

  useEffect(() => {
    // If it was closed while sending, the visitor must still learn what became of the request.
    const ended = progress.step === 'sent' || progress.step === 'failed';
    if (ended && !dialog.current?.open) dialog.current?.showModal();
    if (progress.step !== 'sent') return undefined;
    const timer = setTimeout(() => dialog.current?.close(), CLOSES_AFTER_MS);
    return (): void => clearTimeout(timer);
  }, [dialog, progress.step]);

  function onClose(): void {
    if (progress.step !== 'sent') return;
    setServices([]);
    form.reset();
  }

  return (
    <dialog ref={dialog} className="modal" aria-labelledby="quote-title" onClose={onClose}>
      {opened && (
        <>
          <ModalHead id="quote-title" language={language} title={QUOTE.title[language]} />
          <div className="modal-body">
            {progress.step === 'sent' ? (
              <Sent
                language={language}
                title={QUOTE.sent[language]}
                reference={progress.reference}
              />
            ) : (
              <QuoteForm
                form={form}
                privacy={privacy}
                hasService={services.length > 0}
                serviceChoices={
                  <ServiceChoices language={language} chosen={services} onChange={setServices} />
                }
              />
            )}
          </div>
        </>
      )}
    </dialog>
  );
}
