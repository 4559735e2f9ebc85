import type { Picked } from '@mihenk/shared/content/translation';
import type { Language } from '@mihenk/shared/language';
import { localizedPath } from '@mihenk/shared/urls';
import { useEffect, useState, type ReactElement } from 'react';
import { inLanguage } from '../texts/in-language';
import { QUOTE } from '../texts/quote';

export interface ServiceOption {
  id: string;
  name: Picked<string>;
}

interface Props {
  language: Language;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

async function fetchOptions(language: Language): Promise<ServiceOption[]> {
  const response = await fetch(localizedPath('/quote-services.json', language));
  if (!response.ok) throw new Error(`status ${response.status}`);
  return (await response.json()) as ServiceOption[];
}

export function ServiceChoices({ language, chosen, onChange }: Props): ReactElement {
  const t = inLanguage(QUOTE, language);
  const [options, setOptions] = useState<ServiceOption[] | 'loading' | 'failed'>('loading');

  useEffect(() => {
    if (options === 'loading') fetchOptions(language).then(setOptions, () => setOptions('failed'));
  }, [options, language]);

  function toggle(id: string, offered: ServiceOption[]): void {
    // Taken from what is offered, which drops a preselected service that has since been withdrawn.
    onChange(
      offered.map((option) => option.id).filter((each) => chosen.includes(each) !== (each === id)),
    );
  }

  return (
    <fieldset className="field" aria-describedby="quote-services-note">
      <legend className="required">{t.services}</legend>
      {options === 'loading' && <p className="small">{t.servicesLoading}</p>}
      {options === 'failed' && (
        <p className="notice problem row" role="alert">
          {t.servicesFailed}
          <button
            type="button"
            className="button outline compact"
            onClick={() => setOptions('loading')}
          >
            {t.retry}
          </button>
        </p>
      )}
      {Array.isArray(options) && (
        <div className="columns choices">
          {options.map(({ id, name }) => (
            <label key={id} className="choice" lang={name.language}>
              <input
                type="checkbox"
                value={id}
                checked={chosen.includes(id)}
                onChange={() => toggle(id, options)}
              />
              {name.value}
            </label>
          ))}
        </div>
      )}
      <p id="quote-services-note" className="field-note" aria-live="polite">
        {chosen.length === 0 ? t.noService : '\u00a0'}
      </p>
    </fieldset>
  );
}
