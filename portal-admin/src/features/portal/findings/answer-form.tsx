import { Text, Textarea } from '@mantine/core';
import { findings, type Finding } from '@mihenk/shared/contracts/findings';
import { newKey } from '@mihenk/shared/idempotency-key';
import { useState, type ReactNode } from 'react';
import { send } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { DialogForm } from '../../../ui/form/form';
import { useApiForm } from '../../../ui/form/use-api-form';
import { notify } from '../../../ui/notify';
import { useUpload } from '../../../ui/upload/use-upload';
import classes from '../../../ui/findings/findings.module.css';
import { PhotoField } from './photo-field';
import { texts } from './texts';

interface AnswerFormProps {
  finding: Finding;
  onDone: () => void;
}

export function AnswerForm({ finding: { id, text }, onDone }: AnswerFormProps): ReactNode {
  const t = useTexts(texts);
  const upload = useUpload();
  const [idempotencyKey] = useState(newKey);
  const form = useApiForm({
    schema: findings.answer.form,
    initialValues: { note: '', file: null as File | null },
    toInput: ({ note }) => ({ note, idempotencyKey }),
    submit: async (fields, { file }) => {
      await upload.run(file, (transfer) =>
        send(findings.answer, { params: { id }, form: fields, ...transfer }),
      );
      onDone();
      notify(t('sent'));
    },
  });
  return (
    <DialogForm form={form} action={t('send')}>
      <Text c="dimmed" className={classes.typed}>
        {text}
      </Text>
      <Textarea
        label={t('note')}
        placeholder={t('noteHint')}
        required
        rows={4}
        resize="vertical"
        data-autofocus
        {...form.getInputProps('note')}
      />
      <PhotoField progress={upload.progress} {...form.getInputProps('file')} />
    </DialogForm>
  );
}
