import { Group } from '@mantine/core';
import { profile } from '@mihenk/shared/contracts/profile';
import { isStaff } from '@mihenk/shared/permissions';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useUser } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { FieldRow, PasswordField } from '../../ui/form/fields';
import { Form, SubmitButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import { NewPasswordField, PasswordConfirmationField } from '../../ui/password/new-password';
import { texts } from './texts';

const BLANK = { currentPassword: '', password: '', passwordConfirmation: '' };

export function PasswordCard(): ReactNode {
  const t = useTexts(texts);
  const user = useUser();
  const form = useApiForm({
    schema: profile.changePassword.body,
    initialValues: BLANK,
    // A password manager fills the first field unasked, which is no edit to warn about.
    guarded: false,
    submit: async (body) => {
      await send(profile.changePassword, { body });
      form.setValues(BLANK);
      notify(t('passwordChanged'));
    },
  });
  return (
    <Card title={t('password')} description={t('passwordText')}>
      <Form form={form}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={user.email} />
        <FieldRow>
          <PasswordField label={t('currentPassword')} {...form.getInputProps('currentPassword')} />
        </FieldRow>
        <FieldRow>
          <NewPasswordField
            label={t('newPassword')}
            forStaff={isStaff(user.role)}
            {...form.getInputProps('password')}
          />
          <PasswordConfirmationField {...form.getInputProps('passwordConfirmation')} />
        </FieldRow>
        <Group>
          <SubmitButton form={form} variant="default">
            {t('changePassword')}
          </SubmitButton>
        </Group>
      </Form>
    </Card>
  );
}
