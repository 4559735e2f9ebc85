import { Button, Text } from '@mantine/core';
import { documents, type Document } from '@mihenk/shared/contracts/documents';
import { IconFileUpload, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../../ui/dialog/confirm';
import { openDialog } from '../../ui/dialog/dialogs';
import { DownloadButton } from '../../ui/documents/document-columns';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { RowMenu } from '../../ui/list/row-menu';
import { notify } from '../../ui/notify';
import { useUpload } from '../../ui/upload/use-upload';
import { DocumentFileField } from './document-file-field';
import { texts } from './texts';

function FileForm({ draft, onDone }: { draft: Document; onDone: () => void }): ReactNode {
  const t = useTexts(texts);
  const upload = useUpload();
  const form = useApiForm({
    schema: documents.putFile.form,
    initialValues: { file: null as File | null },
    needs: () => ['file'],
    submit: async (_fields, { file }) => {
      await upload.run(file, (transfer) =>
        send(documents.putFile, { params: { id: draft.id }, form: {}, ...transfer }),
      );
      onDone();
      notify(t('fileSaved'));
    },
  });
  return (
    <DialogForm form={form} action={t('uploadAction')}>
      <Text c="dimmed">
        {draft.name} · {draft.organizationName}
      </Text>
      <DocumentFileField progress={upload.progress} {...form.getInputProps('file')} />
    </DialogForm>
  );
}

export function DraftActions({ draft }: { draft: Document }): ReactNode {
  const t = useTexts(texts);
  const params = { id: draft.id };
  const hasFile = draft.fileName !== null;
  const fileLabel = t(hasFile ? 'replaceFile' : 'addFile');

  function putFile(): void {
    openDialog({ title: fileLabel, render: (close) => <FileForm draft={draft} onDone={close} /> });
  }

  function release(): void {
    confirm({
      title: t('releaseTitle'),
      text: t('releaseText', { name: draft.name, organization: draft.organizationName }),
      action: t('release'),
      run: () => send(documents.release, { params }),
      done: t('released'),
    });
  }

  function remove(): void {
    confirm({
      title: t('deleteTitle'),
      text: t('deleteText', { name: draft.name }),
      action: t('delete'),
      danger: true,
      run: () => send(documents.remove, { params }),
      done: t('deleted'),
    });
  }

  return (
    <>
      <Button size="xs" variant="default" onClick={hasFile ? release : putFile}>
        {hasFile ? t('release') : fileLabel}
      </Button>
      <RowMenu
        name={draft.name}
        actions={[
          hasFile && { label: fileLabel, icon: IconFileUpload, run: putFile },
          { label: t('delete'), icon: IconTrash, danger: true, run: remove },
        ]}
      />
      {hasFile && <DownloadButton document={draft} iconOnly />}
    </>
  );
}
