import { TextInput } from '@mantine/core';
import type { Account } from '@mihenk/shared/contracts/account-fields';
import { customers } from '@mihenk/shared/contracts/customers';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { readablePhone } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { EmailField, FieldRow, LanguageField, NameField, PhoneField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Notice } from '../../ui/notice';
import { notify } from '../../ui/notify';
import { OrganizationSelect } from '../../ui/organization-select';
import { LeadField } from './membership-fields';
import { texts } from './texts';

export function EditForm({
  customer,
  onDone,
}: {
  customer: Account;
  onDone: () => void;
}): ReactNode {
  const t = useTexts(texts);
  const form = useApiForm({
    schema: customers.update.body,
    basedOn: customer.updatedAt,
    initialValues: {
      fullName: customer.fullName,
      email: customer.email,
      phone: readablePhone(customer.phone ?? ''),
      language: customer.language,
      companyName: customer.companyName ?? '',
      organizationId: customer.organizationId ?? '',
      isLead: customer.isLead,
    },
    submit: async (body) => {
      await send(customers.update, { params: { id: customer.id }, body });
      onDone();
      notify(t('updated'));
    },
  });
  return (
    <DialogForm form={form} action={t('save')}>
      <FieldRow>
        <NameField data-autofocus {...form.getInputProps('fullName')} />
        <EmailField {...form.getInputProps('email')} />
        <PhoneField {...form.getInputProps('phone')} />
        <LanguageField label={t('mailLanguage')} {...form.getInputProps('language')} />
      </FieldRow>
      {customer.isApproved ? (
        <>
          <OrganizationSelect required {...form.getInputProps('organizationId')} />
          {form.isDirty('organizationId') && (
            <Notice tone="warning">
              {t('moveWarning', { organization: customer.organizationName ?? '' })}
            </Notice>
          )}
          <LeadField {...form.getInputProps('isLead', { type: 'checkbox' })} />
        </>
      ) : (
        <TextInput label={t('statedCompany')} {...form.getInputProps('companyName')} />
      )}
    </DialogForm>
  );
}
