import { Text, Textarea } from '@mantine/core';
import { findings, type Finding } from '@mihenk/shared/contracts/findings';
import type { FindingStep } from '@mihenk/shared/findings';
import type { ReactNode } from 'react';
import { send, useApi } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { DateField } from '../../form/date-field';
import { DialogForm } from '../../form/form';
import { useApiForm } from '../../form/use-api-form';
import { notify } from '../../notify';
import classes from '../findings.module.css';
import { texts as findingTexts } from '../texts';
import { Thread } from '../thread';
import { texts } from './texts';

export type ReviewStep = Exclude<FindingStep, 'answer'>;

interface ReviewFormProps {
  finding: Finding;
  step: ReviewStep;
  onDone: () => void;
}

export function ReviewForm({ finding: listed, step, onDone }: ReviewFormProps): ReactNode {
  const t = useTexts(texts);
  const ofFindings = useTexts(findingTexts);
  const params = { id: listed.id };
  // An answer that arrives meanwhile makes the server refuse, and is then shown here.
  const finding = useApi(findings.get, { params }).data ?? listed;
  const isClosing = step === 'close';
  const form = useApiForm({
    schema: findings[step].body,
    initialValues: { note: '', deadline: listed.deadline },
    submit: async (_body, values) => {
      await send(findings[step], { params, body: { ...values, updatedAt: finding.updatedAt } });
      onDone();
      notify(t(`done.${step}`));
    },
  });
  return (
    <DialogForm form={form} action={t(`action.${step}`)}>
      <Text fw={500} className={classes.typed}>
        {finding.text}
      </Text>
      <Thread finding={finding} />
      <Textarea
        label={t('noteToCustomer')}
        required={!isClosing}
        rows={3}
        resize="vertical"
        data-autofocus
        {...form.getInputProps('note')}
      />
      {!isClosing && (
        <DateField label={ofFindings('deadline')} required {...form.getInputProps('deadline')} />
      )}
    </DialogForm>
  );
}
