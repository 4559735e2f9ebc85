import { Text } from '@mantine/core';
import { twoFactor } from '@mihenk/shared/contracts/two-factor';
import type { ReactNode } from 'react';
import { hasCode, messageOf } from '../../api/api-error';
import { useTexts } from '../../locales/use-texts';
import { openDialog } from '../../ui/dialog/dialogs';
import { PasswordField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { texts } from './texts';

type Action = (proof: { password?: string }) => Promise<void>;

function PasswordPrompt({
  reason,
  action,
  onDone,
}: {
  reason: string;
  action: Action;
  onDone: () => void;
}): ReactNode {
  const t = useTexts(texts);
  const form = useApiForm({
    schema: twoFactor.setup.body,
    initialValues: { password: '' },
    guarded: false,
    submit: async (proof) => {
      await action(proof);
      onDone();
    },
  });
  return (
    <DialogForm form={form} action={t('proceed')}>
      <Text>{reason}</Text>
      <PasswordField data-autofocus {...form.getInputProps('password')} />
    </DialogForm>
  );
}

/** Runs an action, and asks for the password if the server finds the sign-in too long ago. */
export function useFreshProof(): (action: Action) => Promise<void> {
  const t = useTexts(texts);
  return async (action) => {
    try {
      await action({});
    } catch (error) {
      if (!hasCode(error, 'password_needed')) throw error;
      openDialog({
        title: t('proofTitle'),
        render: (close) => (
          <PasswordPrompt reason={messageOf(error)} action={action} onDone={close} />
        ),
      });
    }
  };
}
