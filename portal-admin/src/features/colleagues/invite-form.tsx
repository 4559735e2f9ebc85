import { Text } from '@mantine/core';
import { colleagues } from '@mihenk/shared/contracts/colleagues';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { openDialog } from '../../ui/dialog/dialogs';
import { EmailField, LanguageField, NameField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import { texts } from './texts';

export function InviteForm({ onDone }: { onDone: () => void }): ReactNode {
  const t = useTexts(texts);
  const form = useApiForm({
    schema: colleagues.invite.body,
    initialValues: { fullName: '', email: '', language: useLanguage() },
    submit: async (body) => {
      const { email, fullName, mailConfigured } = await send(colleagues.invite, { body });
      onDone();
      if (mailConfigured) return notify(t('mailed', { email }));
      openDialog({
        title: t('notMailed'),
        render: () => <Text>{t('notMailedText', { name: fullName })}</Text>,
      });
    },
  });
  return (
    <DialogForm form={form} action={t('inviteAction')}>
      <NameField data-autofocus {...form.getInputProps('fullName')} />
      <EmailField {...form.getInputProps('email')} />
      <LanguageField label={t('mailLanguage')} {...form.getInputProps('language')} />
    </DialogForm>
  );
}
