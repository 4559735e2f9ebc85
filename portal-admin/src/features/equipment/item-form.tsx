import { TextInput } from '@mantine/core';
import { equipment, type Equipment } from '@mihenk/shared/contracts/equipment';
import { dueAfter } from '@mihenk/shared/equipment/due-dates';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { DateField } from '../../ui/form/date-field';
import { FieldRow } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { WholeNumberField, wholeNumberOf } from '../../ui/form/whole-number-field';
import { SiteField } from '../../ui/jobs/job-fields';
import { Notice } from '../../ui/notice';
import { notify } from '../../ui/notify';
import { OrganizationSelect } from '../../ui/organization-select';
import { texts } from './texts';
import { TypeField } from './type-field';
import { useDueHint } from './use-due-hint';

interface ItemFormProps {
  /** The one to edit. Without it, one is created. */
  item?: Equipment;
  /** What the screen already knows about a new one. */
  preset?: Partial<Record<'organizationId' | 'siteId', string>>;
  onDone: () => void;
}

/** A due date that only follows the interval is left empty, so that it goes on following. */
function ownDueDate({ nextDueDate, lastInspectionDate, intervalMonths }: Equipment): string | null {
  return nextDueDate === dueAfter(lastInspectionDate, intervalMonths) ? null : nextDueDate;
}

export function ItemForm({ item, preset, onDone }: ItemFormProps): ReactNode {
  const t = useTexts(texts);
  const dueHint = useDueHint();
  const contract = item ? equipment.update : equipment.create;
  const form = useApiForm({
    schema: contract.body,
    basedOn: item?.updatedAt,
    initialValues: {
      organizationId: item?.organizationId ?? preset?.organizationId ?? '',
      siteId: item?.siteId ?? preset?.siteId ?? '',
      name: item?.name ?? '',
      typeId: item?.typeId ?? '',
      serialNumber: item?.serialNumber ?? '',
      maker: item?.maker ?? '',
      year: String(item?.year ?? ''),
      capacity: item?.capacity ?? '',
      intervalMonths: String(item?.intervalMonths ?? ''),
      lastInspectionDate: item?.lastInspectionDate ?? '',
      nextDueDate: (item && ownDueDate(item)) ?? '',
    },
    toInput: (values) => ({
      ...values,
      year: wholeNumberOf(values.year),
      intervalMonths: wholeNumberOf(values.intervalMonths),
    }),
    submit: async (changed, { nextDueDate }) => {
      // Left out, an unchanged due date would end with the inspection before.
      const body =
        changed.lastInspectionDate && nextDueDate ? { ...changed, nextDueDate } : changed;
      await send(contract, { params: { id: item?.id ?? '' }, body });
      onDone();
      notify(t(item ? 'saved' : 'created'));
    },
  });
  const { organizationId, lastInspectionDate, intervalMonths } = form.values;

  function changeLastInspection(day: string): void {
    form.setFieldValue('lastInspectionDate', day);
    // The stored due date belongs to the inspection before.
    if (!form.isDirty('nextDueDate')) form.setFieldValue('nextDueDate', '');
  }

  return (
    <DialogForm form={form} action={t(item ? 'save' : 'create')}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <FieldRow>
        <OrganizationSelect
          required
          disabled={item !== undefined}
          {...form.getInputProps('organizationId')}
          onChange={(id) => {
            form.setFieldValue('organizationId', id);
            form.setFieldValue('siteId', '');
          }}
        />
        <SiteField organizationId={organizationId || undefined} {...form.getInputProps('siteId')} />
        <TextInput label={t('serialNumber')} {...form.getInputProps('serialNumber')} />
        <TextInput label={t('maker')} {...form.getInputProps('maker')} />
        <WholeNumberField label={t('year')} {...form.getInputProps('year')} />
        <TextInput label={t('capacity')} {...form.getInputProps('capacity')} />
        <TypeField
          {...form.getInputProps('typeId')}
          onChange={(type) => {
            form.setFieldValue('typeId', type?.id ?? '');
            if (type) form.setFieldValue('intervalMonths', String(type.intervalMonths ?? ''));
          }}
        />
        <WholeNumberField label={t('interval')} {...form.getInputProps('intervalMonths')} />
        <DateField
          label={t('lastInspection')}
          {...form.getInputProps('lastInspectionDate')}
          onChange={changeLastInspection}
        />
        <DateField
          label={t('nextDue')}
          description={
            dueHint(lastInspectionDate, wholeNumberOf(intervalMonths)) ?? t('dueFollowsLater')
          }
          {...form.getInputProps('nextDueDate')}
        />
      </FieldRow>
      {item?.result && <Notice tone="info">{t('datesOfReport')}</Notice>}
    </DialogForm>
  );
}
