import { profile } from '@mihenk/shared/contracts/profile';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useUser } from '../../api/session';
import { readablePhone } from '../../locales/format';
import { chooseLanguage } from '../../locales/language';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { FieldRow, LanguageField, NameField, PhoneField } from '../../ui/form/fields';
import { Form, SaveButton } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { texts } from './texts';

export function DetailsCard(): ReactNode {
  const t = useTexts(texts);
  const user = useUser();
  const form = useApiForm({
    schema: profile.update.body,
    basedOn: user.updatedAt,
    initialValues: {
      fullName: user.fullName,
      phone: readablePhone(user.phone ?? ''),
      language: user.language,
    },
    submit: async (body) => {
      await send(profile.update, { body });
      if (body.language) chooseLanguage(body.language);
    },
  });
  return (
    <Card title={t('details')}>
      <Form form={form}>
        <FieldRow>
          <NameField autoComplete="name" {...form.getInputProps('fullName')} />
          <PhoneField autoComplete="tel" {...form.getInputProps('phone')} />
          <LanguageField description={t('languageText')} {...form.getInputProps('language')} />
        </FieldRow>
        <SaveButton form={form} />
      </Form>
    </Card>
  );
}
