import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { documents } from '@mihenk/shared/contracts/documents';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { useDocumentChoices } from '../../ui/documents/document-filters';
import { FieldRow } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import { OrganizationSelect } from '../../ui/organization-select';
import { useUpload } from '../../ui/upload/use-upload';
import { DocumentFileField } from './document-file-field';
import { texts } from './texts';

interface UploadFormProps {
  organizationId?: string;
  onDone: () => void;
}

export function UploadForm({ organizationId = '', onDone }: UploadFormProps): ReactNode {
  const t = useTexts(texts);
  const { type, method } = useDocumentChoices();
  const upload = useUpload();
  const form = useApiForm({
    schema: documents.create.form,
    initialValues: {
      organizationId,
      file: null as File | null,
      name: '',
      reportNumber: '',
      type: '',
      method: '',
      description: '',
    },
    toInput: (values) => ({ ...values, file: undefined }),
    submit: async (fields, { file }) => {
      await upload.run(file, (transfer) => send(documents.create, { form: fields, ...transfer }));
      onDone();
      notify(t('uploaded'));
    },
  });
  return (
    <DialogForm form={form} action={t(form.values.file ? 'uploadAction' : 'draftAction')}>
      <OrganizationSelect required {...form.getInputProps('organizationId')} />
      <DocumentFileField
        progress={upload.progress}
        description={form.values.file ? undefined : t('fileLater')}
        {...form.getInputProps('file')}
      />
      <FieldRow>
        <TextInput label={t('name')} placeholder={t('nameHint')} {...form.getInputProps('name')} />
        <TextInput label={t('reportNumber')} {...form.getInputProps('reportNumber')} />
        <NativeSelect
          label={type.label}
          data={[{ value: '', label: t('typeFromFile') }, ...type.options]}
          {...form.getInputProps('type')}
        />
        <NativeSelect
          label={method.label}
          data={[{ value: '', label: t('noMethod') }, ...method.options]}
          {...form.getInputProps('method')}
        />
      </FieldRow>
      <Textarea
        label={t('notes')}
        rows={2}
        resize="vertical"
        {...form.getInputProps('description')}
      />
    </DialogForm>
  );
}
