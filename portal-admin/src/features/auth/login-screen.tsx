import { Anchor, Stack, Tabs, Text } from '@mantine/core';
import { auth } from '@mihenk/shared/contracts/auth';
import { ERRORS } from '@mihenk/shared/errors';
import { APP, isAppPath } from '@mihenk/shared/urls';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { ApiError, UnexplainedError } from '../../api/api-error';
import { send } from '../../api/queries';
import { useSession } from '../../api/session';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { EmailField, PasswordField } from '../../ui/form/fields';
import { Form, SubmitButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import { AuthLayout, ContactLink } from './auth-layout';
import { Challenge } from './challenge';
import { landingOf, pathOf, permissionFor } from './landing';
import { useLoginNotice } from './login-notice';
import { texts } from './texts';

const TABS = ['admin', 'customer'] as const;

function GoTo({ address }: { address: string }): ReactNode {
  const navigate = useNavigate();
  useEffect(() => {
    if (isAppPath(pathOf(address))) navigate(address, { replace: true });
    else window.location.replace(address);
  }, [address, navigate]);
  return <Spinner fullPage />;
}

export default function LoginScreen(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const session = useSession();
  const notice = useLoginNotice();
  const next = useSearchParams()[0].get('next');
  const [tab, setTab] = useState<(typeof TABS)[number]>(
    notice?.staff || permissionFor(next ?? '') ? 'admin' : 'customer',
  );
  const [challenged, setChallenged] = useState(false);
  const [expiry, setExpiry] = useState<string>();
  const [attempted, setAttempted] = useState(false);

  function reword(error: unknown): never {
    if (error instanceof UnexplainedError && tab === 'admin')
      throw new ApiError(error.status, { code: error.code, message: t('adminFailed') });
    if (error instanceof ApiError && error.status === 0)
      throw new ApiError(0, { code: error.code, message: ERRORS.internal[language] });
    throw error;
  }

  const form = useApiForm({
    schema: auth.login.body,
    initialValues: { email: notice?.email ?? '', password: '' },
    guarded: false,
    submit: async (body) => {
      setExpiry(undefined);
      const answer = await send(auth.login, { body }).catch(reword);
      setChallenged('twoFactorRequired' in answer);
      setAttempted(true);
    },
  });

  if (session.isPending) return <Spinner fullPage />;
  // A notice may be for someone other than whoever is signed in on this browser.
  if (session.data?.user && (!notice || (attempted && !challenged))) {
    return <GoTo address={landingOf(session.data.user, next)} />;
  }
  if (challenged) {
    return (
      <Challenge
        onEnd={(reason) => {
          setChallenged(false);
          setExpiry(reason);
        }}
      />
    );
  }

  return (
    <AuthLayout title={t('signIn')}>
      {session.data?.setupNeeded && <Notice tone="warning">{t('setupNeeded')}</Notice>}
      {notice && form.failures === 0 && <Notice tone="success">{t(notice.text)}</Notice>}
      {expiry && <Notice tone="danger">{expiry}</Notice>}
      <Tabs value={tab} onChange={(value) => setTab(value === 'admin' ? value : 'customer')}>
        <Tabs.List grow>
          {TABS.map((value) => (
            <Tabs.Tab key={value} value={value}>
              {t(`tab.${value}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={tab} pt="md">
          <Text c="dimmed" mb="md">
            {t(`intro.${tab}`)}
          </Text>
          <Form form={form}>
            <EmailField autoComplete="username" {...form.getInputProps('email')} />
            <PasswordField {...form.getInputProps('password')} />
            <SubmitButton form={form} h={40} mt={4}>
              {t('signIn')}
            </SubmitButton>
          </Form>
        </Tabs.Panel>
      </Tabs>
      <Stack gap={8}>
        <Anchor component={Link} to={APP.resetPassword} underline="always" w="fit-content">
          {t('forgot')}
        </Anchor>
        <Text c="dimmed">
          {t('noAccount')}{' '}
          <Anchor component={Link} to={APP.register} underline="always">
            {t('createAccount')}
          </Anchor>
        </Text>
        <Text c="dimmed">
          {t('needHelp')} <ContactLink />
        </Text>
      </Stack>
      <Notice tone="neutral">{t('protection')}</Notice>
    </AuthLayout>
  );
}
