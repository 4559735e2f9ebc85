import { Input } from '@mantine/core';
import { describeProblem, type Problem } from '@mihenk/shared/errors';
import { useState, type ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { ChosenFile } from './chosen-file';
import { DropArea } from './drop-area';
import { problemWith, type FileRules } from './file-rules';
import { texts } from './texts';

export interface FileFieldProps extends FileRules {
  value?: File | null;
  onChange: (file: File | null) => void;
  error?: ReactNode;
  description?: string;
  progress: number | undefined;
}

export function FileField(props: FileFieldProps): ReactNode {
  const { value, onChange, error, description, endings, maxMb, progress } = props;
  const t = useTexts(texts);
  const language = useLanguage();
  const [problem, setProblem] = useState<Problem>();
  const busy = progress !== undefined;

  function take([file, ...others]: File[]): void {
    if (!file || others.length > 0) return setProblem({ code: 'one_file_only' });
    const found = problemWith(file, { endings, maxMb });
    setProblem(found);
    if (!found) onChange(file);
  }

  return (
    <Input.Wrapper
      label={t('file')}
      labelElement="div"
      description={description}
      error={problem ? describeProblem(problem, language) : error}
      errorProps={{ role: 'alert', mt: 6 }}
    >
      <DropArea endings={endings} maxMb={maxMb} disabled={busy} onFiles={take} />
      {value && (
        <ChosenFile
          file={value}
          progress={progress}
          onRemove={busy ? undefined : (): void => onChange(null)}
        />
      )}
    </Input.Wrapper>
  );
}
