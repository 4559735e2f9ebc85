import type { ReactElement } from 'react';
import type { Company } from '../cms/model';
import { FORMS } from '../texts/forms';
import { inLanguage } from '../texts/in-language';
import type { RequestForm } from './use-request-form';

interface Props {
  form: RequestForm;
  privacy: Company['privacy'];
  label: string;
  disabled?: boolean;
}

/** What every request form ends in: the honeypot, the privacy notice, a failure, and the button. */
export function FormEnd({
  form: { language, progress },
  privacy,
  label,
  disabled,
}: Props): ReactElement {
  const t = inLanguage(FORMS, language);
  const sending = progress.step === 'sending';
  return (
    <>
      <input name="website" hidden autoComplete="off" />
      <input name="privacyVersion" type="hidden" defaultValue={privacy.version ?? ''} />
      <p className="small">
        {t.privacyText}{' '}
        <a href={privacy.href} target="_blank" rel="noopener">
          {t.privacyLink}
        </a>
      </p>
      {progress.step === 'failed' && (
        <p className="notice problem" role="alert">
          <strong>{t.failedTitle}</strong> {progress.reason} {t.failedText}
        </p>
      )}
      <button className="button" disabled={disabled} aria-busy={sending || undefined}>
        {sending ? t.sending : label}
      </button>
    </>
  );
}
