import { documents } from '@mihenk/shared/contracts/documents';
import { recordPath } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import { ApiError } from '../../../api/api-error';
import { useTexts } from '../../../locales/use-texts';
import { DialogForm } from '../../../ui/form/form';
import { useApiForm } from '../../../ui/form/use-api-form';
import { notify } from '../../../ui/notify';
import { KindFields, OwnerFields, type Owners } from '../detail-fields';
import { texts } from '../texts';
import { FilesField } from './files-field';
import { useEntries } from './use-entries';

interface UploadFormProps {
  owners: Partial<Owners>;
  onDone: () => void;
}

export function UploadForm({ owners, onDone }: UploadFormProps): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const entries = useEntries();
  const { organizationId = '', projectId = '', jobId = '', customerId = '' } = owners;
  const count = entries.all.length;
  const hasFiles = entries.all.some(({ file }) => file);

  const form = useApiForm({
    schema: documents.create.form,
    initialValues: {
      organizationId,
      projectId,
      jobId,
      customerId,
      type: '',
      method: '',
      description: '',
    },
    submit: async (shared) => {
      const { saved, failed } = await entries.save(shared);
      if (failed > 0) {
        if (count === 1) return;
        throw new ApiError(0, {
          code: 'some_failed',
          message: t('someFailed', { count: failed, total: count }),
        });
      }
      // The form must be gone before the screen changes, or it would ask about unsaved text.
      flushSync(onDone);
      notify(t('uploaded', { count }));
      // A draft with no file is made for the sake of its QR code.
      if (!hasFiles && saved[0]) navigate(recordPath('documents', saved[0].id));
    },
  });

  function action(): string {
    if (!hasFiles) return t('draftAction');
    if (entries.all.every(({ state }) => state === 'saved')) return t('done');
    return t(entries.all.some(({ failure }) => failure) ? 'retry' : 'uploadAction');
  }

  return (
    <DialogForm form={form} action={action()}>
      <OwnerFields form={form} />
      <FilesField entries={entries} busy={form.pending} />
      <KindFields form={form} isNew />
    </DialogForm>
  );
}
