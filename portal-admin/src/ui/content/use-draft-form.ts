import { useHotkeys } from '@mantine/hooks';
import type { Leaf } from '@mihenk/shared/content/field';
import { useEffect, useState } from 'react';
import type { z } from 'zod';
import { hasCode } from '../../api/api-error';
import { openDialogs } from '../dialog/dialogs';
import { useUnsavedChanges } from '../form/unsaved-changes';
import { useApiForm, type ApiForm } from '../form/use-api-form';
import { useIsSendingFile } from '../media/use-send-file';
import {
  appliesTo,
  collect,
  differing,
  draftOf,
  isBlank,
  merged,
  slotsOf,
  valueAt,
  type Slot,
  type Values,
} from './draft';

type Stored = Values & { updatedAt?: string };

interface DraftOptions {
  leaves: Leaf[];
  /** As last read. A new record has its first values here, and no `updatedAt`. */
  record: Stored;
  schema: z.ZodType;
  save: (body: Values) => Promise<Stored>;
  reload: () => Promise<Stored>;
}

export interface Conflict {
  mine: Values;
  theirs: Values;
  /** Changed on both sides. */
  contested: Slot[];
  /** Changed by the other person alone, and so already taken into the form. */
  adopted: Slot[];
}

export type DraftForm = ApiForm<Values> & {
  slots: Slot[];
  unsaved: boolean;
  conflict: Conflict | undefined;
};

/** A form over a descriptor's fields. An edit sends only what was changed. */
export function useDraftForm({ leaves, record, schema, save, reload }: DraftOptions): DraftForm {
  const slots = leaves.flatMap(slotsOf);
  const [base, setBase] = useState(record);
  const [conflict, setConflict] = useState<Conflict>();
  const baseDraft = draftOf(slots, base);

  function bodyOf(draft: Values): Values {
    const sent = base.updatedAt
      ? differing(slots, baseDraft, draft)
      : slots.filter((slot) => appliesTo(draft, slot.field) && !isBlank(draft, slot));
    return { ...collect(sent, ({ name }) => valueAt(draft, name)), updatedAt: base.updatedAt };
  }

  function moveOnTo(newer: Stored, before: Values): void {
    form.setValues(merged(slots, before, form.getValues(), draftOf(slots, newer)));
    setBase(newer);
  }

  function compareWith(newer: Stored): void {
    const [mine, theirs] = [form.getValues(), draftOf(slots, newer)];
    const typed = differing(slots, baseDraft, mine);
    const changed = differing(differing(slots, baseDraft, theirs), mine, theirs);
    const contested = changed.filter((slot) => typed.includes(slot));
    const adopted = changed.filter((slot) => !typed.includes(slot));
    setConflict({ mine, theirs, contested, adopted });
    moveOnTo(newer, baseDraft);
  }

  const form: ApiForm<Values> = useApiForm({
    schema,
    guarded: false,
    initialValues: baseDraft,
    toInput: bodyOf,
    submit: async (body, sent) => {
      try {
        moveOnTo(await save(body as Values), sent);
        setConflict(undefined);
      } catch (error) {
        if (hasCode(error, 'stale')) compareWith(await reload());
        throw error;
      }
    },
  });

  const dirty = differing(slots, baseDraft, form.values).length > 0;
  useUnsavedChanges(dirty);
  useEffect(() => {
    const isNewer = (record.updatedAt ?? '') > (base.updatedAt ?? '');
    if (isNewer && !dirty && !form.pending) moveOnTo(record, baseDraft);
  });
  const pending = useIsSendingFile() || form.pending;
  function saveByKeys(): void {
    if (!pending && openDialogs().length === 0) form.send();
  }
  useHotkeys([['mod+S', saveByKeys]], [], true);

  // The conflict says all that the refusal would.
  const isStale = form.failure?.code === 'stale';
  return {
    ...form,
    failure: isStale ? undefined : form.failure,
    pending,
    slots,
    unsaved: dirty,
    conflict,
  };
}
