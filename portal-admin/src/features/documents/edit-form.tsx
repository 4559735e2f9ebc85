import { Checkbox, Text, TextInput } from '@mantine/core';
import { documents, type Document } from '@mihenk/shared/contracts/documents';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { FieldRow } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import { KindFields, OwnerFields } from './detail-fields';
import { texts } from './texts';

export interface DocumentFormProps {
  document: Document;
  onDone: () => void;
}

export function EditForm({ document, onDone }: DocumentFormProps): ReactNode {
  const t = useTexts(texts);
  const frozen = document.releasedRevision !== null;
  const hasLostItsReader = document.isPersonal && document.customerId === null;
  const form = useApiForm({
    schema: documents.update.body,
    basedOn: document.updatedAt,
    initialValues: {
      name: document.name,
      reportNumber: document.reportNumber ?? '',
      organizationId: document.organizationId,
      projectId: document.projectId ?? '',
      jobId: document.jobId ?? '',
      customerId: document.customerId ?? '',
      type: document.type,
      method: document.method ?? '',
      description: document.description ?? '',
      isPersonal: document.isPersonal,
      isNameHidden: document.isNameHidden,
    },
    submit: async (body) => {
      await send(documents.update, { params: { id: document.id }, body });
      onDone();
      notify(t('updated'));
    },
  });
  return (
    <DialogForm form={form} action={t('save')}>
      {frozen && <Text c="dimmed">{t('frozenFields')}</Text>}
      <FieldRow>
        <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
        <TextInput
          label={t('reportNumber')}
          disabled={frozen && document.reportNumber !== null}
          {...form.getInputProps('reportNumber')}
        />
      </FieldRow>
      <OwnerFields form={form} frozen={frozen} />
      {hasLostItsReader && !form.values.customerId && (
        <Checkbox
          label={t('keepClosed')}
          description={t('readerGone')}
          {...form.getInputProps('isPersonal', { type: 'checkbox' })}
        />
      )}
      {document.withdrawnAt && (
        <Checkbox
          label={t('hideName')}
          description={t('hideNameHint')}
          {...form.getInputProps('isNameHidden', { type: 'checkbox' })}
        />
      )}
      <KindFields form={form} />
    </DialogForm>
  );
}
