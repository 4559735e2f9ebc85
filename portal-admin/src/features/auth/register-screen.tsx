import { Anchor, Text, TextInput } from '@mantine/core';
import { registration } from '@mihenk/shared/contracts/registration';
import { APP } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { request } from '../../api/client';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { EmailField, NameField, PhoneField } from '../../ui/form/fields';
import { Form, SubmitButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { NewPasswordField, PasswordConfirmationField } from '../../ui/password/new-password';
import { PrivacyNotice, usePrivacyVersion } from '../../ui/privacy-notice';
import { AuthLayout } from './auth-layout';
import { useGoToLogin } from './login-notice';
import { texts } from './texts';

export default function RegisterScreen(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const privacyVersion = usePrivacyVersion();
  const goToLogin = useGoToLogin();
  const form = useApiForm({
    schema: registration.register.body,
    initialValues: {
      fullName: '',
      email: '',
      phone: '',
      companyName: '',
      password: '',
      passwordConfirmation: '',
    },
    guarded: false,
    submit: async (body) => {
      const { email } = await request(registration.register, {
        body: { ...body, language, privacyVersion },
      });
      goToLogin({ text: 'registered', email });
    },
  });
  return (
    <AuthLayout title={t('register')} description={t('registerText')}>
      <Form form={form}>
        <NameField autoComplete="name" {...form.getInputProps('fullName')} />
        <EmailField autoComplete="email" {...form.getInputProps('email')} />
        <PhoneField autoComplete="tel" {...form.getInputProps('phone')} />
        <TextInput
          label={t('companyName')}
          autoComplete="organization"
          {...form.getInputProps('companyName')}
        />
        <NewPasswordField forStaff={false} {...form.getInputProps('password')} />
        <PasswordConfirmationField {...form.getInputProps('passwordConfirmation')} />
        <PrivacyNotice />
        <SubmitButton form={form} h={40} mt={4}>
          {t('registerAction')}
        </SubmitButton>
      </Form>
      <Text c="dimmed">
        {t('haveAccount')}{' '}
        <Anchor component={Link} to={APP.login} underline="always">
          {t('signInInstead')}
        </Anchor>
      </Text>
    </AuthLayout>
  );
}
