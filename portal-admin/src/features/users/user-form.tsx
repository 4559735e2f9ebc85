import { Radio, Stack } from '@mantine/core';
import type { Account } from '@mihenk/shared/contracts/account-fields';
import { users } from '@mihenk/shared/contracts/users';
import { ERRORS } from '@mihenk/shared/errors';
import { STAFF_ROLES } from '@mihenk/shared/permissions';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useUser } from '../../api/session';
import { readablePhone } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { EmailField, FieldRow, LanguageField, NameField, PhoneField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Notice } from '../../ui/notice';
import { notify } from '../../ui/notify';
import { NewPasswordField } from '../../ui/password/new-password';
import { PasswordGenerator } from './password-generator';
import { texts } from './texts';

/** Creates a member of staff, or edits the one given. */
export function UserForm({ user, onDone }: { user?: Account; onDone: () => void }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const isOwnAccount = useUser().id === user?.id;
  const contract = user ? users.update : users.create;
  const form = useApiForm({
    schema: contract.body,
    basedOn: user?.updatedAt,
    initialValues: {
      fullName: user?.fullName ?? '',
      email: user?.email ?? '',
      phone: readablePhone(user?.phone ?? ''),
      language: user?.language ?? language,
      role: user?.role ?? 'editor',
      password: '',
    },
    submit: async (body) => {
      await send(contract, { params: { id: user?.id ?? '' }, body });
      onDone();
      notify(t(user ? 'updated' : 'created'));
    },
  });
  const optionalPassword = user && {
    label: t('newPassword'),
    description: t('keepPassword'),
    required: false,
  };
  return (
    <DialogForm form={form} action={t(user ? 'save' : 'create')}>
      <FieldRow>
        <NameField data-autofocus {...form.getInputProps('fullName')} />
        <EmailField {...form.getInputProps('email')} />
        <PhoneField {...form.getInputProps('phone')} />
        <LanguageField {...form.getInputProps('language')} />
      </FieldRow>
      <Radio.Group label={t('role')} {...form.getInputProps('role')}>
        <Stack gap="xs" mt={4}>
          {STAFF_ROLES.map((role) => (
            <Radio
              key={role}
              value={role}
              label={t(`role.${role}`)}
              description={t(`scope.${role}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      {isOwnAccount ? (
        <Notice tone="neutral">{ERRORS.use_your_profile[language]}</Notice>
      ) : (
        <>
          <NewPasswordField forStaff {...optionalPassword} {...form.getInputProps('password')} />
          <PasswordGenerator onUse={(password) => form.setFieldValue('password', password)} />
        </>
      )}
    </DialogForm>
  );
}
