import { TextInput } from '@mantine/core';
import { equipmentTypes, type EquipmentType } from '@mihenk/shared/contracts/equipment-types';
import type { ReactNode } from 'react';
import { send } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { DialogForm } from '../../../ui/form/form';
import { useApiForm } from '../../../ui/form/use-api-form';
import { WholeNumberField, wholeNumberOf } from '../../../ui/form/whole-number-field';
import { notify } from '../../../ui/notify';
import { texts } from './texts';

interface TypeFormProps {
  /** The one to edit. Without it, one is created. */
  type?: EquipmentType;
  onDone: () => void;
}

export function TypeForm({ type, onDone }: TypeFormProps): ReactNode {
  const t = useTexts(texts);
  const contract = type ? equipmentTypes.update : equipmentTypes.create;
  const form = useApiForm({
    schema: contract.body,
    basedOn: type?.updatedAt,
    initialValues: {
      name: type?.name ?? '',
      nameEn: type?.nameEn ?? '',
      intervalMonths: String(type?.intervalMonths ?? ''),
    },
    toInput: (values) => ({ ...values, intervalMonths: wholeNumberOf(values.intervalMonths) }),
    submit: async (body) => {
      await send(contract, { params: { id: type?.id ?? '' }, body });
      onDone();
      notify(t(type ? 'saved' : 'created'));
    },
  });
  return (
    <DialogForm form={form} action={t(type ? 'save' : 'create')}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <TextInput label={t('nameEn')} {...form.getInputProps('nameEn')} />
      <WholeNumberField
        label={t('intervalField')}
        description={t('intervalHint')}
        {...form.getInputProps('intervalMonths')}
      />
    </DialogForm>
  );
}
