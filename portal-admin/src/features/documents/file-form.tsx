import { Text } from '@mantine/core';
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

export function FileForm({ document, onDone }: DocumentFormProps): ReactNode {
  const t = useTexts(texts);
  const upload = useUpload();
  const form = useApiForm({
    schema: documents.putFile.form,
    initialValues: { file: null as File | null },
    needs: () => ['file'],
    submit: async (_fields, { file }) => {
      await upload.run(file, (transfer) =>
        send(documents.putFile, { params: { id: document.id }, form: {}, ...transfer }),
      );
      onDone();
      notify(t('fileSaved'));
    },
  });
  return (
    <DialogForm form={form} action={t('uploadAction')}>
      <Text c="dimmed">
        {document.name} · {document.organizationName}
      </Text>
      <DocumentFileField progress={upload.progress} {...form.getInputProps('file')} />
    </DialogForm>
  );
}
