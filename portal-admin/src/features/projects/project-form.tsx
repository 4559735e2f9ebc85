import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { customers } from '@mihenk/shared/contracts/customers';
import { PROJECT_STATUSES, projects, type Project } from '@mihenk/shared/contracts/projects';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { DateField } from '../../ui/form/date-field';
import { FieldRow } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import { OrganizationSelect } from '../../ui/organization-select';
import { texts as projectTexts } from '../../ui/projects/texts';
import { RecordSelect } from '../../ui/record-select';
import { texts } from './texts';

interface ProjectFormProps {
  /** The one to edit. Without it, one is created. */
  project?: Project;
  organizationId?: string;
  onDone: () => void;
}

export function ProjectForm({ project, organizationId, onDone }: ProjectFormProps): ReactNode {
  const t = useTexts(texts);
  const statusName = useTexts(projectTexts);
  const contract = project ? projects.update : projects.create;
  const form = useApiForm({
    schema: contract.body,
    basedOn: project?.updatedAt,
    initialValues: {
      name: project?.name ?? '',
      organizationId: project?.organizationId ?? organizationId ?? '',
      customerId: project?.customerId ?? '',
      code: project?.code ?? '',
      status: project?.status ?? 'active',
      startDate: project?.startDate ?? '',
      endDate: project?.endDate ?? '',
      description: project?.description ?? '',
    },
    submit: async (body) => {
      const params = { id: project?.id ?? '' };
      const { code } = await send(contract, {
        params,
        body: { ...body, code: body.code ?? undefined },
      });
      onDone();
      notify(project ? t('saved') : t('created', { code }));
    },
  });

  return (
    <DialogForm form={form} action={t(project ? 'save' : 'create')}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <FieldRow>
        <OrganizationSelect
          required
          disabled={Boolean(project)}
          {...form.getInputProps('organizationId')}
          onChange={(id) => form.setValues({ organizationId: id, customerId: '' })}
        />
        <RecordSelect
          of={customers}
          filters={{ organizationId: form.values.organizationId }}
          labelOf={({ fullName }) => fullName}
          label={t('customer')}
          description={t('customerHint')}
          clearable
          disabled={!form.values.organizationId}
          {...form.getInputProps('customerId')}
        />
        <TextInput
          label={t('projectCode')}
          required={Boolean(project)}
          description={!project && t('codeHint')}
          autoComplete="off"
          {...form.getInputProps('code')}
        />
        <NativeSelect
          label={t('status')}
          data={PROJECT_STATUSES.map((value) => ({ value, label: statusName(`status.${value}`) }))}
          {...form.getInputProps('status')}
        />
        <DateField label={t('startDate')} {...form.getInputProps('startDate')} />
        <DateField label={t('endDate')} {...form.getInputProps('endDate')} />
      </FieldRow>
      <Textarea
        label={t('about')}
        description={t('aboutHint')}
        rows={3}
        resize="vertical"
        {...form.getInputProps('description')}
      />
    </DialogForm>
  );
}
