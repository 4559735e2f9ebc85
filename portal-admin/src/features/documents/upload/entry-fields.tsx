import { Box, TextInput } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTexts } from '../../../locales/use-texts';
import { FieldRow } from '../../../ui/form/fields';
import { Notice } from '../../../ui/notice';
import { ChosenFile } from '../../../ui/upload/chosen-file';
import { texts } from '../texts';
import type { Entries, Entry } from './use-entries';

interface EntryFieldsProps {
  entry: Entry;
  entries: Entries;
  busy: boolean;
}

/** A file, with the name and number that are its own. */
export function EntryFields({ entry, entries, busy }: EntryFieldsProps): ReactNode {
  const t = useTexts(texts);
  const { file, state, progress, failure } = entry;
  const element = useRef<HTMLDivElement>(null);
  const wantsAttention =
    progress !== undefined || (failure !== undefined && entries.all.length === 1);
  useEffect(() => {
    if (wantsAttention) element.current?.scrollIntoView({ block: 'nearest' });
  }, [wantsAttention]);

  const input = (
    field: 'name' | 'reportNumber',
    maxLength: number,
    placeholder?: string,
  ): ReactNode => (
    <TextInput
      label={t(field)}
      placeholder={placeholder}
      maxLength={maxLength}
      readOnly={busy}
      value={entry[field]}
      error={failure?.fields[field]}
      errorProps={{ role: 'alert' }}
      onChange={({ target }) => entries.change(entry, { [field]: target.value })}
    />
  );
  const fields = (
    <FieldRow>
      {input('name', 255, t('nameHint'))}
      {input('reportNumber', 60)}
    </FieldRow>
  );
  const error = failure?.fields.name || failure?.fields.reportNumber ? undefined : failure?.message;

  return (
    <div ref={element} role="group" aria-label={file?.name}>
      {file ? (
        <ChosenFile
          file={file}
          progress={progress}
          note={state === 'ready' ? undefined : t(`entry.${state}`)}
          done={state === 'saved'}
          error={error}
          onRemove={busy || state === 'saved' ? undefined : (): void => entries.remove(entry)}
        >
          {state !== 'saved' && <Box mt="xs">{fields}</Box>}
        </ChosenFile>
      ) : (
        <Box mt="md">
          {error && <Notice tone="danger">{error}</Notice>}
          {fields}
        </Box>
      )}
    </div>
  );
}
