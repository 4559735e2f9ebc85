import { CHAT_PATHS } from '@mihenk/shared/chat';
import type { OwnConversation } from '@mihenk/shared/contracts/chat-visitor';
import type { Language } from '@mihenk/shared/language';
import type { ReactElement, ReactNode } from 'react';
import type { Company } from '../../cms/model';
import { CHAT } from '../../texts/chat';
import { FORMS } from '../../texts/forms';
import { Field, type FieldProps } from '../Field';
import { FormEnd } from '../FormEnd';
import { useRequestForm } from '../use-request-form';

interface Props {
  language: Language;
  privacy: Company['privacy'];
  note: ReactNode;
  onStarted: (conversation: OwnConversation) => void;
}

export function ContactStep({ language, privacy, note, onStarted }: Props): ReactElement {
  const form = useRequestForm(CHAT_PATHS.chat, language, {}, onStarted);
  const field = (name: string, label: keyof typeof FORMS): FieldProps => ({
    formName: 'chat',
    name,
    label: FORMS[label][language],
    problem: form.problems[name],
  });

  return (
    <form className="chat-form" method="post" {...form.attributes}>
      {note}
      <Field {...field('name', 'name')} autoComplete="name" />
      <Field {...field('email', 'email')} type="email" autoComplete="email" />
      <Field {...field('phone', 'phone')} type="tel" autoComplete="tel" optional />
      <Field {...field('initialMessage', 'message')} rows={2} optional />
      <FormEnd form={form} privacy={privacy} label={CHAT.start[language]} />
    </form>
  );
}
