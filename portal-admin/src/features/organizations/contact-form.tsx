import { TextInput } from '@mantine/core';
import { contacts, type Contact } from '@mihenk/shared/contracts/contacts';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { readablePhone } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { EmailField, FieldRow, NameField, PhoneField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import { texts } from './texts';

interface ContactFormProps {
  organizationId: string;
  /** The one to edit. Without it, one is added. */
  contact?: Contact;
  onDone: () => void;
}

export function ContactForm({ organizationId, contact, onDone }: ContactFormProps): ReactNode {
  const t = useTexts(texts);
  const contract = contact ? contacts.update : contacts.create;
  const form = useApiForm({
    schema: contract.body,
    basedOn: contact?.updatedAt,
    initialValues: {
      fullName: contact?.fullName ?? '',
      position: contact?.position ?? '',
      email: contact?.email ?? '',
      phone: readablePhone(contact?.phone ?? ''),
    },
    toInput: (values) => ({ ...values, organizationId }),
    submit: async (body) => {
      await send(contract, { params: { id: contact?.id ?? '' }, body });
      onDone();
      notify(t(contact ? 'saved' : 'contactAdded'));
    },
  });
  return (
    <DialogForm form={form} action={t(contact ? 'save' : 'create')}>
      <FieldRow>
        <NameField data-autofocus {...form.getInputProps('fullName')} />
        <TextInput label={t('position')} {...form.getInputProps('position')} />
        <EmailField required={false} {...form.getInputProps('email')} />
        <PhoneField {...form.getInputProps('phone')} />
      </FieldRow>
    </DialogForm>
  );
}
