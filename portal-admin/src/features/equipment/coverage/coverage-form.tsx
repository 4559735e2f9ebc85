import { Text } from '@mantine/core';
import type { Document } from '@mihenk/shared/contracts/documents';
import { inspections, type Coverage } from '@mihenk/shared/contracts/inspections';
import type { DueItem } from '@mihenk/shared/contracts/planning';
import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import { send } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { DialogForm } from '../../../ui/form/form';
import { useApiForm, type FormState } from '../../../ui/form/use-api-form';
import { Notice } from '../../../ui/notice';
import { notify } from '../../../ui/notify';
import { AddItems } from './add-items';
import classes from './coverage.module.css';
import type { Entry, Said } from './entry';
import { EntryRow } from './entry-row';
import { SetAll } from './set-all';
import { texts } from './texts';

interface CoverageFormProps {
  document: Document;
  coverage: Coverage;
  onDone: () => void;
}

/** Neither a result nor a date is presumed: both must be read from the report. */
function blankEntry({ id, name, serialNumber, site, intervalMonths }: DueItem): Entry {
  const said = { result: '', inspectionDate: '', nextDueDate: '' };
  return { equipmentId: id, name, serialNumber, site, intervalMonths, isFrozen: false, ...said };
}

export function CoverageForm({ document, coverage, onDone }: CoverageFormProps): ReactNode {
  const t = useTexts(texts);
  const form = useApiForm({
    schema: inspections.setOfReport.body,
    basedOn: coverage.updatedAt,
    initialValues: {
      items: coverage.items.map((item): Entry => ({
        ...item,
        nextDueDate: item.nextDueDate ?? '',
      })),
    },
    toInput: ({ items }) => ({
      items: items.map(({ equipmentId, result, inspectionDate, nextDueDate }) => ({
        equipmentId,
        result,
        inspectionDate,
        nextDueDate,
      })),
    }),
    submit: async (body) => {
      await send(inspections.setOfReport, { params: { id: document.id }, body });
      onDone();
      notify(t('saved'));
    },
  });
  const { items } = form.values;

  // The rows and the picker's dialog keep the functions that they were given.
  const latest = useRef(form);
  useEffect(() => {
    latest.current = form;
  });
  const update = useCallback((change: (entries: Entry[]) => Entry[]): void => {
    latest.current.setFieldValue('items', change);
    // They are tied to places in the list, which may just have shifted.
    latest.current.clearErrors();
  }, []);
  const change = useCallback((id: string, changes: Partial<Said>): void => {
    const { getValues, setFieldValue, clearFieldError } = latest.current;
    const entries = getValues().items;
    const place = entries.findIndex(({ equipmentId }) => equipmentId === id);
    setFieldValue(
      'items',
      entries.map((entry, index) => (index === place ? { ...entry, ...changes } : entry)),
    );
    for (const name of Object.keys(changes)) clearFieldError(`items.${place}.${name}`);
  }, []);
  const remove = useCallback(
    (id: string) => update((entries) => entries.filter(({ equipmentId }) => equipmentId !== id)),
    [update],
  );
  const add = (added: DueItem[]): void =>
    update((entries) => [
      ...entries,
      ...added
        .filter(({ id }) => !entries.some((entry) => entry.equipmentId === id))
        .map(blankEntry),
    ]);
  const setAll = (changes: Partial<Said>): void =>
    update((entries) =>
      entries.map((entry) => (entry.isFrozen ? entry : { ...entry, ...changes })),
    );
  const saving: FormState = {
    ...form,
    send: (how) => (form.isDirty() ? form.send(how) : onDone()),
  };

  return (
    <DialogForm form={saving} action={t('save')}>
      {coverage.revision === document.releasedRevision && (
        <Notice tone="warning">{t('countsAtOnce')}</Notice>
      )}
      {form.errors.items && <Notice tone="danger">{form.errors.items}</Notice>}
      <AddItems document={document} held={items.map((item) => item.equipmentId)} onAdd={add} />
      {items.length === 0 ? (
        <Text c="dimmed" ta="center" py="xl">
          {t('noRows')}
        </Text>
      ) : (
        <div className={classes.entries} data-labelled={items.length > 1 || undefined}>
          {items.length > 1 && <SetAll onApply={setAll} />}
          <ul>
            {items.map((entry, index) => (
              <EntryRow
                key={entry.equipmentId}
                entry={entry}
                resultError={form.errors[`items.${index}.result`]}
                inspectionDateError={form.errors[`items.${index}.inspectionDate`]}
                nextDueDateError={form.errors[`items.${index}.nextDueDate`]}
                onChange={change}
                onRemove={remove}
              />
            ))}
          </ul>
        </div>
      )}
    </DialogForm>
  );
}
