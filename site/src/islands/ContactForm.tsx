import type { Language } from '@mihenk/shared/language';
import { REQUEST_PATHS } from '@mihenk/shared/requests';
import type { ReactElement } from 'react';
import type { Company } from '../cms/model';
import { FORMS } from '../texts/forms';
import { inLanguage } from '../texts/in-language';
import { Field, type FieldProps } from './Field';
import { FormEnd } from './FormEnd';
import { Sent } from './Sent';
import { useIslandRoot } from './use-island-root';
import { useRequestForm } from './use-request-form';

interface Props {
  language: Language;
  privacy: Company['privacy'];
}

export default function ContactForm({ language, privacy }: Props): ReactElement {
  const root = useIslandRoot<HTMLDivElement>();
  const form = useRequestForm(REQUEST_PATHS.contact, language);
  const t = inLanguage(FORMS, language);
  const field = (name: keyof typeof t): FieldProps => ({
    formName: 'contact',
    name,
    label: t[name],
    problem: form.problems[name],
  });

  return (
    <div ref={root} className="needs-script">
      {form.progress.step === 'sent' ? (
        <Sent language={language} title={t.messageSent} reference={form.progress.reference}>
          <button type="button" className="button outline" onClick={form.reset}>
            {t.anotherMessage}
          </button>
        </Sent>
      ) : (
        <form className="form" method="post" {...form.attributes}>
          <Field {...field('name')} autoComplete="name" half />
          <Field {...field('email')} type="email" autoComplete="email" half />
          <Field {...field('phone')} type="tel" autoComplete="tel" optional half />
          <Field {...field('subject')} half />
          <Field {...field('message')} rows={6} />
          <FormEnd form={form} privacy={privacy} label={t.sendMessage} />
        </form>
      )}
    </div>
  );
}
