import { Checkbox, Text, Textarea } from '@mantine/core';
import { paragraphs } from '@mihenk/shared/contracts/fields';
import { documents } from '@mihenk/shared/contracts/documents';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { notify } from '../../ui/notify';
import type { DocumentFormProps } from './edit-form';
import { texts } from './texts';
import { WhoIsTold } from './who-is-told';

/** A program may leave the reason out. A person is asked for it. */
const WITH_REASON = documents.suspend.body.extend({ reason: paragraphs(1000) });

/** Withdraws a report that is in force, or with `revision` only that earlier one. */
export function WithdrawForm({
  document,
  revision,
  onDone,
}: DocumentFormProps & { revision?: number }): ReactNode {
  const t = useTexts(texts);
  const { id, name } = document;
  const form = useApiForm({
    schema: WITH_REASON,
    initialValues: { reason: '', isNameHidden: false },
    submit: async (body) => {
      if (revision === undefined) await send(documents.suspend, { params: { id }, body });
      else {
        const params = { id, revision: String(revision) };
        await send(documents.withdrawRevision, { params, body: { reason: body.reason } });
      }
      onDone();
      notify(t(revision === undefined ? 'suspend.done' : 'withdrawRevision.done'));
    },
  });
  return (
    <DialogForm
      form={form}
      danger
      action={t(revision === undefined ? 'suspend.action' : 'withdrawRevision.action')}
    >
      <Text>
        {revision === undefined
          ? t('suspend.withdraws', { name })
          : t('withdrawRevision.text', { name, revision })}
      </Text>
      <Textarea
        label={t('withdrawalReason')}
        description={t('reasonHint')}
        required
        rows={3}
        resize="vertical"
        data-autofocus
        {...form.getInputProps('reason')}
      />
      {revision === undefined && (
        <Checkbox
          label={t('hideName')}
          description={t('hideNameHint')}
          {...form.getInputProps('isNameHidden', { type: 'checkbox' })}
        />
      )}
      <WhoIsTold ids={[id]} step="withdraw" />
    </DialogForm>
  );
}
