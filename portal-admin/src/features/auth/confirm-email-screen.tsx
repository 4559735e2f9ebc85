import { Button } from '@mantine/core';
import { auth } from '@mihenk/shared/contracts/auth';
import { ERRORS } from '@mihenk/shared/errors';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { send } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Notice } from '../../ui/notice';
import { AuthLayout, BackToLogin } from './auth-layout';
import { useLinkToken } from './link-token';
import { texts } from './texts';

/** It takes a click: a mail scanner that opens the link must not vouch for a stranger's sign-up. */
export default function ConfirmEmailScreen(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const token = useLinkToken();
  const confirmation = useMutation({
    mutationFn: () => send(auth.confirmEmail, { body: { token } }),
  });
  const open = token !== '' && !confirmation.isSuccess;
  return (
    <AuthLayout title={t('confirmEmail')} description={open ? t('confirmText') : undefined}>
      {!token && <Notice tone="danger">{ERRORS.link_invalid[language]}</Notice>}
      {confirmation.isError && <Notice tone="danger">{messageOf(confirmation.error)}</Notice>}
      {confirmation.isSuccess && <Notice tone="success">{t('emailConfirmed')}</Notice>}
      {open && (
        <Button h={40} loading={confirmation.isPending} onClick={() => confirmation.mutate()}>
          {t('confirmAction')}
        </Button>
      )}
      <BackToLogin />
    </AuthLayout>
  );
}
