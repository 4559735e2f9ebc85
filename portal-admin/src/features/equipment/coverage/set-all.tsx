import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../../../locales/use-texts';
import { TwoLines } from '../../../ui/list/data-table';
import classes from './coverage.module.css';
import type { Said } from './entry';
import { SaidFields } from './said-fields';
import { texts } from './texts';

export function SetAll({ onApply }: { onApply: (changes: Partial<Said>) => void }): ReactNode {
  const t = useTexts(texts);
  const [said, setSaid] = useState<Said>({ result: '', inspectionDate: '', nextDueDate: '' });
  const apply = (): void =>
    onApply(Object.fromEntries(Object.entries(said).filter(([, value]) => value)));
  return (
    <div
      className={`${classes.row} ${classes.all}`}
      onKeyDown={(event) => {
        // Enter in a field would otherwise save the form without these values.
        if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
        event.preventDefault();
        apply();
      }}
    >
      <TwoLines below={t('forAllHint')}>{t('forAll')}</TwoLines>
      <SaidFields
        name={t('forAll')}
        said={said}
        onChange={(changes) => setSaid({ ...said, ...changes })}
      />
      <Button variant="default" onClick={apply}>
        {t('apply')}
      </Button>
    </div>
  );
}
