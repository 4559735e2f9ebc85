import { Anchor, TextInput } from '@mantine/core';
import { auth } from '@mihenk/shared/contracts/auth';
import type { AnswerOf } from '@mihenk/shared/contracts/contract';
import { ERRORS } from '@mihenk/shared/errors';
import { isStaff } from '@mihenk/shared/permissions';
import { APP } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ApiError } from '../../api/api-error';
import { request } from '../../api/client';
import { useApi } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { EmailField } from '../../ui/form/fields';
import { Form, SubmitButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { NewPasswordField, PasswordConfirmationField } from '../../ui/password/new-password';
import { AuthLayout, BackToLogin } from './auth-layout';
import { useLinkToken } from './link-token';
import { useGoToLogin } from './login-notice';
import { texts } from './texts';

const PURPOSES = {
  reset: { contract: auth.resetPassword, done: 'passwordReset' },
  invite: { contract: auth.acceptInvitation, done: 'invitationAccepted' },
} as const;

interface ChoosePasswordProps {
  purpose: keyof typeof PURPOSES;
}

function PasswordForm({
  purpose,
  holder,
}: ChoosePasswordProps & { holder: AnswerOf<typeof auth.inspectLink> }): ReactNode {
  const t = useTexts(texts);
  const token = useLinkToken();
  const goToLogin = useGoToLogin();
  const { contract, done } = PURPOSES[purpose];
  const staff = isStaff(holder.role);
  const form = useApiForm({
    schema: contract.body,
    initialValues: { password: '', passwordConfirmation: '' },
    toInput: (values) => ({ ...values, token }),
    guarded: false,
    submit: async (body) => {
      await request(contract, { body });
      goToLogin({ text: done, email: holder.email, staff });
    },
  });
  return (
    <Form form={form}>
      {holder.organizationName && (
        <TextInput
          label={t('organization')}
          variant="filled"
          readOnly
          value={holder.organizationName}
        />
      )}
      <EmailField
        variant="filled"
        readOnly
        required={false}
        autoComplete="username"
        value={holder.email}
      />
      <NewPasswordField
        label={t('newPassword')}
        forStaff={staff}
        {...form.getInputProps('password')}
      />
      <PasswordConfirmationField {...form.getInputProps('passwordConfirmation')} />
      <SubmitButton form={form} h={40} mt={4}>
        {t(`${purpose}Action`)}
      </SubmitButton>
    </Form>
  );
}

/** Where a reset or an invitation link leads. A dead link says so before anything is typed. */
export function ChoosePassword({ purpose }: ChoosePasswordProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const link = useApi(
    auth.inspectLink,
    { body: { token: useLinkToken() } },
    { staleTime: Infinity, gcTime: 0 },
  );
  const dead = link.error instanceof ApiError && link.error.status === 400;
  return (
    <AuthLayout title={t(purpose)} description={dead ? undefined : t(`${purpose}Text`)}>
      {dead ? (
        <Notice tone="danger">
          {ERRORS.link_invalid[language]}{' '}
          <Anchor component={Link} to={APP.resetPassword}>
            {t('askAgain')}
          </Anchor>
        </Notice>
      ) : (
        <Loaded query={link}>
          {(holder) => <PasswordForm purpose={purpose} holder={holder} />}
        </Loaded>
      )}
      <BackToLogin />
    </AuthLayout>
  );
}
