import { Button, FileButton, Input } from '@mantine/core';
import { describeProblem, type Problem } from '@mihenk/shared/errors';
import { isHeicName, MAX_PHOTO_MB, PHOTO_ENDINGS } from '@mihenk/shared/findings';
import { IconCamera } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import { ChosenFile } from '../../../ui/upload/chosen-file';
import { problemWith } from '../../../ui/upload/file-rules';
import classes from '../../../ui/findings/findings.module.css';
import { texts } from './texts';

/** With HEIC left out, an iPhone hands over a JPEG of its own accord. */
const ACCEPTED = 'image/jpeg,image/png,image/webp';

interface PhotoFieldProps {
  value?: File | null;
  onChange: (file: File | null) => void;
  error?: ReactNode;
  progress: number | undefined;
}

function Preview({ file }: { file: File }): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const address = URL.createObjectURL(file);
    image.current?.setAttribute('src', address);
    return (): void => URL.revokeObjectURL(address);
  }, [file]);
  return <img ref={image} alt="" className={classes.preview} />;
}

export function PhotoField({ value, onChange, error, progress }: PhotoFieldProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const reset = useRef<() => void>(null);
  const [problem, setProblem] = useState<Problem>();
  const busy = progress !== undefined;

  function take(file: File | null): void {
    // Or choosing the same photo again, once it is removed, would go unnoticed.
    reset.current?.();
    if (!file) return;
    const found: Problem | undefined = isHeicName(file.name)
      ? { code: 'photo_heic' }
      : problemWith(file, { endings: PHOTO_ENDINGS, maxMb: MAX_PHOTO_MB });
    setProblem(found);
    if (!found) onChange(file);
  }

  return (
    <Input.Wrapper
      label={t('photo')}
      labelElement="div"
      description={t('photoHint', { max: MAX_PHOTO_MB })}
      error={problem ? describeProblem(problem, language) : error}
      errorProps={{ role: 'alert', mt: 6 }}
    >
      <FileButton
        accept={ACCEPTED}
        resetRef={reset}
        inputProps={{ 'aria-label': t('photo') }}
        onChange={take}
      >
        {(open) => (
          <Button
            variant="default"
            fullWidth
            h={44}
            leftSection={<IconCamera size={18} />}
            disabled={busy}
            {...open}
          >
            {t(value ? 'changePhoto' : 'addPhoto')}
          </Button>
        )}
      </FileButton>
      {value && (
        <ChosenFile
          file={value}
          progress={progress}
          onRemove={busy ? undefined : (): void => onChange(null)}
        >
          <Preview file={value} />
        </ChosenFile>
      )}
    </Input.Wrapper>
  );
}
