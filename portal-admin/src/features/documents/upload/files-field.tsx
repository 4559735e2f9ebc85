import { Input, Text } from '@mantine/core';
import { describeProblem, type Problem } from '@mihenk/shared/errors';
import { useState, type ReactNode } from 'react';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { DropArea } from '../../../ui/upload/drop-area';
import { problemWith } from '../../../ui/upload/file-rules';
import { useDocumentFileRules } from '../document-file-field';
import { texts } from '../texts';
import { EntryFields } from './entry-fields';
import type { Entries } from './use-entries';

export function FilesField({ entries, busy }: { entries: Entries; busy: boolean }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const rules = useDocumentFileRules();
  const [refused, setRefused] = useState<Problem[]>([]);
  if (!rules) return null;

  const take = (files: File[]): void => {
    setRefused(files.flatMap((file) => problemWith(file, rules) ?? []));
    entries.add(files.filter((file) => !problemWith(file, rules)));
  };

  return (
    <div>
      <Input.Wrapper
        label={t('files')}
        labelElement="div"
        description={entries.all[0]?.file ? undefined : t('fileLater')}
      >
        <DropArea {...rules} multiple disabled={busy} onFiles={take} />
      </Input.Wrapper>
      {refused.map((problem, index) => (
        <Text key={index} role="alert" size="xs" c="red" mt={6}>
          {describeProblem(problem, language)}
        </Text>
      ))}
      {entries.all.map((entry) => (
        <EntryFields key={entry.key} entry={entry} entries={entries} busy={busy} />
      ))}
    </div>
  );
}
