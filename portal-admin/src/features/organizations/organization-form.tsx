import { Textarea, TextInput } from '@mantine/core';
import { organizations, type Organization } from '@mihenk/shared/contracts/organizations';
import { newKey } from '@mihenk/shared/idempotency-key';
import { useState, type ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { FieldRow } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import { texts } from './texts';

interface OrganizationFormProps {
  /** The one to edit. Without it, one is created. */
  organization?: Organization;
  onDone: () => void;
}

export function OrganizationForm({ organization, onDone }: OrganizationFormProps): ReactNode {
  const t = useTexts(texts);
  const contract = organization ? organizations.update : organizations.create;
  const [idempotencyKey] = useState(newKey);
  const form = useApiForm({
    schema: contract.body,
    basedOn: organization?.updatedAt,
    initialValues: {
      name: organization?.name ?? '',
      taxOffice: organization?.taxOffice ?? '',
      taxNumber: organization?.taxNumber ?? '',
      address: organization?.address ?? '',
    },
    toInput: (values) => (organization ? values : { ...values, idempotencyKey }),
    submit: async (body) => {
      await send(contract, { params: { id: organization?.id ?? '' }, body });
      onDone();
      notify(t(organization ? 'saved' : 'created'));
    },
  });
  return (
    <DialogForm form={form} action={t(organization ? 'save' : 'create')}>
      <TextInput label={t('companyName')} required data-autofocus {...form.getInputProps('name')} />
      <FieldRow>
        <TextInput label={t('taxOffice')} {...form.getInputProps('taxOffice')} />
        <TextInput
          label={t('taxNumber')}
          description={t('taxNumberHint')}
          autoComplete="off"
          {...form.getInputProps('taxNumber')}
        />
      </FieldRow>
      <Textarea label={t('address')} rows={3} {...form.getInputProps('address')} />
    </DialogForm>
  );
}
