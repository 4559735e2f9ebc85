import { Text, Textarea } from '@mantine/core';
import { documents } from '@mihenk/shared/contracts/documents';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import { useUpload } from '../../ui/upload/use-upload';
import { DocumentFileField } from './document-file-field';
import type { DocumentFormProps } from './edit-form';
import { texts } from './texts';

export function RevisionForm({ document, onDone }: DocumentFormProps): ReactNode {
  const t = useTexts(texts);
  const upload = useUpload();
  const form = useApiForm({
    schema: documents.revise.form,
    initialValues: { reason: '', file: null as File | null },
    toInput: ({ reason }) => ({ reason }),
    submit: async (fields, { file }) => {
      const { revision } = await upload.run(file, (transfer) =>
        send(documents.revise, { params: { id: document.id }, form: fields, ...transfer }),
      );
      onDone();
      notify(t('revised', { revision }));
    },
  });
  return (
    <DialogForm form={form} action={t('draftAction')}>
      <Text c="dimmed">
        {t('reviseText', { name: document.name, revision: document.revision + 1 })}
      </Text>
      <Textarea
        label={t('reason')}
        description={t('reasonHint')}
        required
        rows={3}
        resize="vertical"
        data-autofocus
        {...form.getInputProps('reason')}
      />
      <DocumentFileField
        progress={upload.progress}
        description={form.values.file ? undefined : t('fileLater')}
        {...form.getInputProps('file')}
      />
    </DialogForm>
  );
}
