import { NativeSelect, Textarea } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { customers } from '@mihenk/shared/contracts/customers';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { useDocumentChoices } from '../../ui/documents/document-filters';
import { FieldRow } from '../../ui/form/fields';
import { OrganizationSelect } from '../../ui/organization-select';
import { JobSelect, ProjectSelect } from '../../ui/projects/selects';
import { RecordSelect } from '../../ui/record-select';
import { texts } from './texts';

type Owner = 'organizationId' | 'projectId' | 'jobId' | 'customerId';
export type Owners = Record<Owner, string>;

interface FieldsProps {
  form: Pick<UseFormReturnType<Record<string, unknown>>, 'getInputProps'> & {
    values: Owners;
    setValues: (values: Partial<Owners>) => void;
  };
}

/** Whose the document is. A choice drops those below it, which belonged to the one before. */
export function OwnerFields({ form, frozen }: FieldsProps & { frozen?: boolean }): ReactNode {
  const t = useTexts(texts);
  const { organizationId, projectId } = form.values;
  return (
    <FieldRow>
      <OrganizationSelect
        required
        disabled={frozen}
        {...form.getInputProps('organizationId')}
        onChange={(id) => {
          if (id !== organizationId)
            form.setValues({ organizationId: id, projectId: '', jobId: '', customerId: '' });
        }}
      />
      <RecordSelect
        of={customers}
        filters={{ organizationId }}
        labelOf={({ fullName, email }) => `${fullName} (${email})`}
        label={t('customer')}
        placeholder={t('wholeCompany')}
        clearable
        disabled={!organizationId}
        {...form.getInputProps('customerId')}
      />
      <ProjectSelect
        organizationId={organizationId}
        placeholder={t('notStated')}
        clearable
        disabled={!organizationId}
        {...form.getInputProps('projectId')}
        onChange={(id) => {
          if (id !== projectId) form.setValues({ projectId: id, jobId: '' });
        }}
      />
      <JobSelect
        projectId={projectId}
        placeholder={t('notStated')}
        clearable
        {...form.getInputProps('jobId')}
      />
    </FieldRow>
  );
}

export function KindFields({ form, isNew }: FieldsProps & { isNew?: boolean }): ReactNode {
  const t = useTexts(texts);
  const { type, method } = useDocumentChoices();
  return (
    <>
      <FieldRow>
        <NativeSelect
          label={type.label}
          data={isNew ? [{ value: '', label: t('typeFromFile') }, ...type.options] : type.options}
          {...form.getInputProps('type')}
        />
        <NativeSelect
          label={method.label}
          data={[{ value: '', label: t('notStated') }, ...method.options]}
          {...form.getInputProps('method')}
        />
      </FieldRow>
      <Textarea
        label={t('notes')}
        rows={2}
        resize="vertical"
        {...form.getInputProps('description')}
      />
    </>
  );
}
