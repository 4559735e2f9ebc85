import { customers } from '@mihenk/shared/contracts/customers';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { useShowAccessLink } from '../../ui/accounts/access-link';
import { EmailField, FieldRow, LanguageField, NameField, PhoneField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { chosenOrganization, EXISTING, MembershipFields, NEW } from './membership-fields';
import { texts } from './texts';

export function InviteForm({ onDone }: { onDone: () => void }): ReactNode {
  const t = useTexts(texts);
  const showLink = useShowAccessLink();
  const form = useApiForm({
    schema: customers.invite.body,
    initialValues: {
      fullName: '',
      email: '',
      phone: '',
      language: useLanguage(),
      choice: EXISTING,
      organizationId: '',
      companyName: '',
      isLead: false,
    },
    needs: ({ choice }) => [choice === NEW ? 'companyName' : 'organizationId'],
    toInput: ({ choice, organizationId, companyName, ...person }) => ({
      ...person,
      organizationId: chosenOrganization({ choice, organizationId }),
      companyName: choice === NEW ? companyName : undefined,
    }),
    submit: async (body) => {
      const customer = await send(customers.invite, { body });
      onDone();
      showLink(customer, customer.invitation);
    },
  });
  return (
    <DialogForm form={form} action={t('inviteAction')}>
      <FieldRow>
        <NameField data-autofocus {...form.getInputProps('fullName')} />
        <EmailField {...form.getInputProps('email')} />
        <PhoneField {...form.getInputProps('phone')} />
        <LanguageField label={t('mailLanguage')} {...form.getInputProps('language')} />
      </FieldRow>
      <MembershipFields form={form} nameField="companyName" />
    </DialogForm>
  );
}
