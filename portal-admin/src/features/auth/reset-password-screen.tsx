import { auth } from '@mihenk/shared/contracts/auth';
import { useState, type ReactNode } from 'react';
import { request } from '../../api/client';
import { useTexts } from '../../locales/use-texts';
import { EmailField } from '../../ui/form/fields';
import { Form, SubmitButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Notice } from '../../ui/notice';
import { AuthLayout, BackToLogin, ContactLink } from './auth-layout';
import { ChoosePassword } from './choose-password';
import { useLinkToken } from './link-token';
import { texts } from './texts';

function AskForLink(): ReactNode {
  const t = useTexts(texts);
  const [answer, setAnswer] = useState<{ mailConfigured: boolean }>();
  const form = useApiForm({
    schema: auth.forgotPassword.body,
    initialValues: { email: '' },
    guarded: false,
    submit: async (body) => {
      setAnswer(undefined);
      setAnswer(await request(auth.forgotPassword, { body }));
    },
  });
  return (
    <AuthLayout title={t('reset')} description={t('forgotText')}>
      <Form form={form}>
        <EmailField autoComplete="username" {...form.getInputProps('email')} />
        <SubmitButton form={form} h={40}>
          {t('sendLink')}
        </SubmitButton>
      </Form>
      <div aria-live="polite">
        {answer?.mailConfigured === true && <Notice tone="success">{t('linkSent')}</Notice>}
        {answer?.mailConfigured === false && (
          <Notice tone="warning">
            {t('noMail')} <ContactLink />
          </Notice>
        )}
      </div>
      <BackToLogin />
    </AuthLayout>
  );
}

export default function ResetPasswordScreen(): ReactNode {
  return useLinkToken() ? <ChoosePassword purpose="reset" /> : <AskForLink />;
}
