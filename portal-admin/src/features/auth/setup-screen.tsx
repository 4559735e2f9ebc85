import { auth } from '@mihenk/shared/contracts/auth';
import { ERRORS } from '@mihenk/shared/errors';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { send } from '../../api/queries';
import { homeOf, useSession } from '../../api/session';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { EmailField, NameField } from '../../ui/form/fields';
import { Form, SubmitButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { NewPasswordField, PasswordConfirmationField } from '../../ui/password/new-password';
import { AuthLayout, BackToLogin } from './auth-layout';
import { useLinkToken } from './link-token';
import { texts } from './texts';

function SetupForm({ token }: { token: string }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const form = useApiForm({
    schema: auth.setup.body,
    initialValues: { fullName: '', email: '', password: '', passwordConfirmation: '' },
    toInput: (values) => ({ ...values, token, language }),
    guarded: false,
    submit: (body) => send(auth.setup, { body }),
  });
  return (
    <Form form={form}>
      <NameField autoComplete="name" {...form.getInputProps('fullName')} />
      <EmailField autoComplete="email" {...form.getInputProps('email')} />
      <NewPasswordField forStaff {...form.getInputProps('password')} />
      <PasswordConfirmationField {...form.getInputProps('passwordConfirmation')} />
      <SubmitButton form={form} h={40} mt={4}>
        {t('setupAction')}
      </SubmitButton>
    </Form>
  );
}

export default function SetupScreen(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const token = useLinkToken();
  const session = useSession();
  if (session.data?.user) return <Navigate to={homeOf(session.data.user)} replace />;
  const open = session.data?.setupNeeded && token;
  return (
    <AuthLayout title={t('setup')} description={open ? t('setupText') : undefined}>
      <Loaded query={session}>
        {({ setupNeeded }) =>
          open ? (
            <SetupForm token={token} />
          ) : (
            <>
              <Notice tone="warning">
                {setupNeeded ? t('setupNeeded') : ERRORS.already_set_up[language]}
              </Notice>
              <BackToLogin />
            </>
          )
        }
      </Loaded>
    </AuthLayout>
  );
}
