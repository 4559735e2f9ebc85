import { NativeSelect, Textarea } from '@mantine/core';
import { equipment } from '@mihenk/shared/contracts/equipment';
import { findings, type Finding } from '@mihenk/shared/contracts/findings';
import { SEVERITIES } from '@mihenk/shared/findings';
import type { ReactNode } from 'react';
import { send } from '../../../api/queries';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { DateField } from '../../form/date-field';
import { FieldRow } from '../../form/fields';
import { DialogForm } from '../../form/form';
import { useApiForm } from '../../form/use-api-form';
import { notify } from '../../notify';
import { RecordSelect } from '../../record-select';
import { texts as findingTexts } from '../texts';
import { texts } from './texts';

interface FindingFormProps {
  documentId: string;
  /** The one to edit. */
  finding?: Finding;
  onDone: () => void;
}

export function FindingForm({ documentId, finding, onDone }: FindingFormProps): ReactNode {
  const t = useTexts(texts);
  const ofFindings = useTexts(findingTexts);
  const language = useLanguage();
  const form = useApiForm({
    schema: finding ? findings.update.body : findings.create.body,
    initialValues: {
      text: finding?.text ?? '',
      equipmentId: finding?.equipmentId ?? '',
      severity: finding?.severity ?? 'minor',
      deadline: finding?.deadline ?? '',
    },
    toInput: (values) => (finding ? values : { ...values, documentId }),
    needs: () => ['deadline'],
    basedOn: finding?.updatedAt,
    submit: async (body, values) => {
      if (finding) await send(findings.update, { params: { id: finding.id }, body });
      else await send(findings.create, { body: { ...values, documentId } });
      onDone();
      notify(t(finding ? 'saved' : 'added'));
    },
  });
  return (
    <DialogForm form={form} action={t('save')}>
      <Textarea
        label={t('text')}
        placeholder={t('textHint')}
        required
        rows={4}
        resize="vertical"
        data-autofocus
        {...form.getInputProps('text')}
      />
      <RecordSelect
        of={equipment}
        filters={{ documentId }}
        labelOf={({ name, serialNumber }) => [name, serialNumber].filter(Boolean).join(' · ')}
        label={t('item')}
        placeholder={t('wholeReport')}
        clearable
        {...form.getInputProps('equipmentId')}
      />
      <FieldRow>
        <NativeSelect
          label={ofFindings('severity')}
          data={Object.entries(SEVERITIES).map(([value, label]) => ({
            value,
            label: label[language],
          }))}
          {...form.getInputProps('severity')}
        />
        <DateField label={ofFindings('deadline')} required {...form.getInputProps('deadline')} />
      </FieldRow>
    </DialogForm>
  );
}
