import type { Sent } from '@mihenk/shared/contracts/contract';
import { documents, type Document } from '@mihenk/shared/contracts/documents';
import { newKey } from '@mihenk/shared/idempotency-key';
import { useEffect, useRef, useState } from 'react';
import { ApiError, messageOf } from '../../../api/api-error';
import { send } from '../../../api/queries';
import { useUnsavedChanges } from '../../../ui/form/unsaved-changes';

/** One document of an upload. Only a lone one can be without a file. */
export interface Entry {
  /** Also its idempotency key, so that trying again after a lost answer stores no second one. */
  key: string;
  file?: File;
  name: string;
  reportNumber: string;
  state: 'ready' | 'waiting' | 'saved';
  /** From 0 to 1 while its file is on its way. */
  progress?: number;
  failure?: { message: string; fields: Readonly<Record<string, string>> };
}

type Shared = Sent<typeof documents.create, 'form'>;

export interface Entries {
  all: Entry[];
  add: (files: File[]) => void;
  change: (entry: Entry, changes: Partial<Entry>) => void;
  remove: (entry: Entry) => void;
  /** Saves those that are not saved yet, one after another. One that fails does not stop the rest. */
  save: (shared: Shared) => Promise<{ saved: Document[]; failed: number }>;
}

function entryFor(file?: File): Entry {
  return { key: newKey(), file, name: '', reportNumber: '', state: 'ready' };
}

/** Such a refusal would meet every file alike, and is the form's to show. */
function concernsAll(error: unknown, shared: Shared): boolean {
  if (!(error instanceof ApiError)) return true;
  return error.status === 401 || Object.keys(error.fields).some((name) => name in shared);
}

export function useEntries(): Entries {
  const [all, setAll] = useState(() => [entryFor()]);
  const sending = useRef<AbortController>();
  useEffect(() => (): void => sending.current?.abort(), []);
  const unsaved = all.filter(({ state }) => state !== 'saved');
  useUnsavedChanges(unsaved.some(({ file, name, reportNumber }) => file || name || reportNumber));

  function change({ key }: Entry, changes: Partial<Entry>): void {
    setAll((present) => present.map((each) => (each.key === key ? { ...each, ...changes } : each)));
  }

  async function save(shared: Shared): ReturnType<Entries['save']> {
    const { signal } = (sending.current = new AbortController());
    const saved: Document[] = [];
    for (const entry of unsaved) change(entry, { state: 'waiting', failure: undefined });
    try {
      for (const entry of unsaved) {
        const { file, name, reportNumber } = entry;
        const onProgress = (progress: number): void => change(entry, { progress });
        try {
          saved.push(
            await send(documents.create, {
              form: { ...shared, name, reportNumber, idempotencyKey: entry.key },
              file,
              signal,
              onProgress,
            }),
          );
          change(entry, { state: 'saved', progress: undefined });
        } catch (error) {
          if (concernsAll(error, shared)) throw error;
          const failure = { message: messageOf(error), fields: (error as ApiError).fields };
          change(entry, { state: 'ready', progress: undefined, failure });
        }
      }
    } finally {
      setAll((present) =>
        present.map((each) =>
          each.state === 'waiting' ? { ...each, state: 'ready', progress: undefined } : each,
        ),
      );
    }
    return { saved, failed: unsaved.length - saved.length };
  }

  return {
    all,
    change,
    save,
    add: (files) =>
      setAll((present) => {
        const [first] = present;
        const [file, ...others] = files;
        // What was typed before the first file was chosen is that file's.
        return first && !first.file && file
          ? [{ ...first, file, failure: undefined }, ...others.map(entryFor)]
          : [...present, ...files.map(entryFor)];
      }),
    remove: (entry) =>
      setAll((present) =>
        present.length > 1
          ? present.filter(({ key }) => key !== entry.key)
          : [{ ...entry, file: undefined, failure: undefined }],
      ),
  };
}
