import { ActionIcon } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { useTexts } from '../../../locales/use-texts';
import { itemLabel } from '../../../ui/equipment/item-label';
import { TwoLines } from '../../../ui/list/data-table';
import { useDueHint } from '../use-due-hint';
import classes from './coverage.module.css';
import type { Entry, Said } from './entry';
import { SaidFields } from './said-fields';
import { texts } from './texts';

interface EntryRowProps extends Partial<Record<`${keyof Said}Error`, ReactNode>> {
  entry: Entry;
  onChange: (equipmentId: string, changes: Partial<Said>) => void;
  onRemove: (equipmentId: string) => void;
}

/** Memoized, so that typing into one of hundreds of rows draws that row alone. */
export const EntryRow = memo(function EntryRow(props: EntryRowProps): ReactNode {
  const { entry, onChange, onRemove } = props;
  const t = useTexts(texts);
  const dueHint = useDueHint();
  const { equipmentId, inspectionDate, intervalMonths, isFrozen } = entry;
  const name = itemLabel(entry);
  const hint = intervalMonths ? dueHint(inspectionDate, intervalMonths) : t('noInterval');
  return (
    <li className={classes.row}>
      <TwoLines below={[entry.serialNumber, entry.site].filter(Boolean).join(' · ')}>
        {entry.name}
      </TwoLines>
      <SaidFields
        name={name}
        said={entry}
        errors={{
          result: props.resultError,
          inspectionDate: props.inspectionDateError,
          nextDueDate: props.nextDueDateError,
        }}
        dueHint={entry.nextDueDate || isFrozen ? undefined : hint}
        disabled={isFrozen}
        onChange={(changes) => onChange(equipmentId, changes)}
      />
      {!isFrozen && (
        <ActionIcon
          className={classes.remove}
          variant="subtle"
          color="gray"
          size={36}
          aria-label={t('fieldOf', { field: t('remove'), name })}
          onClick={() => onRemove(equipmentId)}
        >
          <IconX size={16} />
        </ActionIcon>
      )}
    </li>
  );
});
