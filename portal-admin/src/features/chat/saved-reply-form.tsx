import { Textarea, TextInput } from '@mantine/core';
import { savedReplies, type SavedReply } from '@mihenk/shared/contracts/chats';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import { texts } from './texts';

interface SavedReplyFormProps {
  /** The one to edit. Without it, one is created. */
  reply?: SavedReply;
  onDone: () => void;
}

export function SavedReplyForm({ reply, onDone }: SavedReplyFormProps): ReactNode {
  const t = useTexts(texts);
  const contract = reply ? savedReplies.update : savedReplies.create;
  const form = useApiForm({
    schema: contract.body,
    basedOn: reply?.updatedAt,
    initialValues: { title: reply?.title ?? '', text: reply?.text ?? '' },
    submit: async (body) => {
      await send(contract, { params: { id: reply?.id ?? '' }, body });
      onDone();
      notify(t('saved'));
    },
  });
  return (
    <DialogForm form={form} action={t('save')}>
      <TextInput label={t('replyTitle')} required data-autofocus {...form.getInputProps('title')} />
      <Textarea
        label={t('replyText')}
        required
        autosize
        minRows={4}
        {...form.getInputProps('text')}
      />
    </DialogForm>
  );
}
