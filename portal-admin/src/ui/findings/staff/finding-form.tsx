import { NativeSelect, Textarea } from '@mantine/core';
import { findings, type Finding } from '@mihenk/shared/contracts/findings';
import { inspections, type Coverage } from '@mihenk/shared/contracts/inspections';
import { SEVERITIES } from '@mihenk/shared/findings';
import { newKey } from '@mihenk/shared/idempotency-key';
import { useState, type ReactNode } from 'react';
import { send, useApi } from '../../../api/queries';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { itemLabel } from '../../equipment/item-label';
import { DateField } from '../../form/date-field';
import { FieldRow } from '../../form/fields';
import { DialogForm } from '../../form/form';
import { useApiForm } from '../../form/use-api-form';
import { Loaded } from '../../loaded';
import { notify } from '../../notify';
import { texts as findingTexts } from '../texts';
import { texts } from './texts';

interface FindingFormProps {
  documentId: string;
  /** The one to edit. */
  finding?: Finding;
  onDone: () => void;
}

function Fields(props: FindingFormProps & Pick<Coverage, 'items'>): ReactNode {
  const { documentId, finding, items, onDone } = props;
  const t = useTexts(texts);
  const ofFindings = useTexts(findingTexts);
  const language = useLanguage();
  const [idempotencyKey] = useState(newKey);
  const form = useApiForm({
    schema: finding ? findings.update.body : findings.create.body,
    initialValues: {
      text: finding?.text ?? '',
      equipmentId: (finding ?? (items.length === 1 ? items[0] : undefined))?.equipmentId ?? '',
      severity: finding?.severity ?? 'minor',
      deadline: finding?.deadline ?? '',
    },
    toInput: (values) => (finding ? values : { ...values, documentId }),
    needs: () => ['deadline'],
    basedOn: finding?.updatedAt,
    submit: async (body, values) => {
      if (finding) await send(findings.update, { params: { id: finding.id }, body });
      else await send(findings.create, { body: { ...values, documentId, idempotencyKey } });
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
      {items.length > 0 && (
        <NativeSelect
          label={t('item')}
          data={[
            { value: '', label: t('wholeReport') },
            ...items.map((item) => ({ value: item.equipmentId, label: itemLabel(item) })),
          ]}
          {...form.getInputProps('equipmentId')}
        />
      )}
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

export function FindingForm(props: FindingFormProps): ReactNode {
  const coverage = useApi(inspections.ofReport, { params: { id: props.documentId } });
  return <Loaded query={coverage}>{({ items }) => <Fields {...props} items={items} />}</Loaded>;
}
