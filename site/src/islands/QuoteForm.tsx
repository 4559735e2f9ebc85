import type { Language, Text } from '@mihenk/shared/language';
import { CONTACT_METHODS, URGENCIES } from '@mihenk/shared/requests';
import type { ReactElement, ReactNode } from 'react';
import type { Company } from '../cms/model';
import { FORMS } from '../texts/forms';
import { inLanguage } from '../texts/in-language';
import { QUOTE } from '../texts/quote';
import { Field, type FieldProps } from './Field';
import { FormEnd } from './FormEnd';
import type { RequestForm } from './use-request-form';

interface SelectProps {
  name: 'urgency' | 'preferredContactMethod';
  choices: Record<string, Text>;
  initial: string;
  language: Language;
}

function Select({ name, choices, initial, language }: SelectProps): ReactElement {
  return (
    <div className="field half">
      <label htmlFor={`quote-${name}`}>{QUOTE[name][language]}</label>
      <select id={`quote-${name}`} name={name} className="input" defaultValue={initial}>
        {Object.entries(choices).map(([value, text]) => (
          <option key={value} value={value}>
            {text[language]}
          </option>
        ))}
      </select>
    </div>
  );
}

interface Props {
  form: RequestForm;
  privacy: Company['privacy'];
  serviceChoices: ReactNode;
  hasService: boolean;
}

export function QuoteForm({ form, privacy, serviceChoices, hasService }: Props): ReactElement {
  const { language } = form;
  const t = inLanguage({ ...FORMS, ...QUOTE }, language);
  const field = (name: keyof typeof t): FieldProps => ({
    formName: 'quote',
    name,
    label: t[name],
    problem: form.problems[name],
  });
  return (
    <form className="form" {...form.attributes}>
      <Field {...field('companyName')} autoComplete="organization" half />
      <Field {...field('contactPerson')} autoComplete="name" half />
      <Field {...field('email')} type="email" autoComplete="email" half />
      <Field {...field('phone')} type="tel" autoComplete="tel" half />
      {serviceChoices}
      <Field {...field('projectDescription')} rows={3} />
      <Select name="urgency" choices={URGENCIES} initial="normal" language={language} />
      <Select
        name="preferredContactMethod"
        choices={CONTACT_METHODS}
        initial="email"
        language={language}
      />
      <Field {...field('additionalNotes')} rows={2} optional />
      <FormEnd form={form} privacy={privacy} label={t.send} disabled={!hasService} />
    </form>
  );
}
