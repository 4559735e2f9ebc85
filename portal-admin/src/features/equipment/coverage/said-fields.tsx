import { NativeSelect, type InputWrapperProps } from '@mantine/core';
import { INSPECTION_RESULTS } from '@mihenk/shared/equipment/due-dates';
import { RESULT_LABELS } from '@mihenk/shared/equipment/labels';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { DateField } from '../../../ui/form/date-field';
import type { Said } from './entry';
import { texts } from './texts';

interface SaidFieldsProps {
  /** Of the row, to tell its fields from those of the others. */
  name: string;
  said: Said;
  errors?: Partial<Record<keyof Said, InputWrapperProps['error']>>;
  dueHint?: string;
  disabled?: boolean;
  onChange: (changes: Partial<Said>) => void;
}

export function SaidFields(props: SaidFieldsProps): ReactNode {
  const { name, said, errors, dueHint, disabled, onChange } = props;
  const t = useTexts(texts);
  const language = useLanguage();
  const field = (key: keyof Said, label: string): object => ({
    label,
    'aria-label': t('fieldOf', { field: label, name }),
    value: said[key],
    error: errors?.[key],
    disabled,
  });
  return (
    <>
      <NativeSelect
        {...field('result', t('result'))}
        data={[
          { value: '', label: t('choose') },
          ...INSPECTION_RESULTS.map((value) => ({ value, label: RESULT_LABELS[value][language] })),
        ]}
        onChange={({ target }) => onChange({ result: target.value })}
      />
      <DateField
        {...field('inspectionDate', t('inspected'))}
        onChange={(inspectionDate) => onChange({ inspectionDate })}
      />
      <DateField
        {...field('nextDueDate', t('next'))}
        description={dueHint}
        onChange={(nextDueDate) => onChange({ nextDueDate })}
      />
    </>
  );
}
