import { NativeSelect } from '@mantine/core';
import { INSPECTION_RESULTS } from '@mihenk/shared/equipment/due-dates';
import { RESULT_LABELS } from '@mihenk/shared/equipment/labels';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import type { Report } from './report';
import { texts } from './texts';

interface ResultSelectProps {
  label: string;
  value: Report['result'];
  disabled: boolean;
  onChange: (result: Report['result']) => void;
}

/** It starts empty: that an item is fit must be said by someone. */
export function ResultSelect({ onChange, ...props }: ResultSelectProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const results = INSPECTION_RESULTS.map((value) => ({
    value,
    label: RESULT_LABELS[value][language],
  }));
  return (
    <NativeSelect
      data={[{ value: '', label: t('choose') }, ...results]}
      onChange={({ target }) => onChange(target.value as Report['result'])}
      {...props}
    />
  );
}
