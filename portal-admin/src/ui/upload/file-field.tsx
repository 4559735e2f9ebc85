import '@mantine/dropzone/styles.layer.css';
import { Button, CloseButton, Group, Input, Paper, Progress, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { describeProblem, type Problem } from '@mihenk/shared/errors';
import { splitFileName } from '@mihenk/shared/text/file-name';
import { IconFile, IconUpload } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { texts } from './texts';

interface ChosenFileProps {
  file: File;
  progress: number | undefined;
  onRemove: () => void;
}

function ChosenFile({ file, progress, onRemove }: ChosenFileProps): ReactNode {
  const t = useTexts(texts);
  const { fileSize } = useFormat();
  const percent = progress === undefined ? undefined : Math.floor(progress * 100);
  const state =
    percent === undefined ? '' : ` · ${percent < 100 ? t('sent', { percent }) : t('checking')}`;
  return (
    <Paper withBorder p="xs" mt="xs">
      <Group gap="xs" wrap="nowrap">
        <IconFile size={20} stroke={1.6} />
        <Stack gap={0} flex={1} miw={0}>
          <Text fw={500}>{file.name}</Text>
          <Text size="xs" c="dimmed">
            {fileSize(file.size)}
            {state}
          </Text>
        </Stack>
        {percent === undefined && (
          <CloseButton aria-label={t('remove', { name: file.name })} onClick={onRemove} />
        )}
      </Group>
      {percent !== undefined && (
        <Progress mt="xs" size="sm" value={percent} aria-label={t('progress')} />
      )}
    </Paper>
  );
}

export interface FileFieldProps {
  value?: File | null;
  onChange: (file: File | null) => void;
  error?: ReactNode;
  description?: string;
  /** Such as `.pdf`. Only a courtesy: the server goes by the content. */
  endings: readonly string[];
  maxMb: number;
  progress: number | undefined;
}

export function FileField({
  value,
  onChange,
  error,
  description,
  endings,
  maxMb,
  progress,
}: FileFieldProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const openPicker = useRef<() => void>(null);
  const [problem, setProblem] = useState<Problem>();
  const types = endings.map((ending) => ending.slice(1).toUpperCase()).join(', ');
  const shownError = problem ? describeProblem(problem, language) : error;
  const busy = progress !== undefined;

  function problemWith(files: File[]): Problem | undefined {
    const [file] = files;
    if (!file || files.length > 1) return { code: 'one_file_only' };
    const params = { file: file.name, types, max: maxMb };
    if (file.size > maxMb * 1024 ** 2) return { code: 'file_too_large', params };
    if (file.size === 0) return { code: 'file_empty', params };
    return endings.includes(splitFileName(file.name).ending.toLowerCase())
      ? undefined
      : { code: 'file_type', params };
  }

  function take(files: File[]): void {
    const found = problemWith(files);
    setProblem(found);
    if (!found) onChange(files[0] ?? null);
  }

  return (
    <Input.Wrapper
      label={t('file')}
      labelElement="div"
      description={description}
      error={shownError}
      errorProps={{ role: 'alert', mt: 6 }}
    >
      <Dropzone
        onDrop={take}
        openRef={openPicker}
        activateOnClick={false}
        activateOnKeyboard={false}
        enablePointerEvents
        disabled={busy}
        useFsAccessApi={false}
        inputProps={{ 'aria-label': t('file'), accept: endings.join(','), multiple: false }}
        bg="gray.0"
      >
        <Stack align="center" gap={6} ta="center">
          <Text>{t('drop')}</Text>
          <Button
            variant="default"
            size="xs"
            leftSection={<IconUpload size={16} />}
            disabled={busy}
            onClick={() => openPicker.current?.()}
          >
            {t('choose')}
          </Button>
          <Text size="xs" c="dimmed">
            {types} · {t('limit', { max: maxMb })}
          </Text>
        </Stack>
      </Dropzone>
      {value && <ChosenFile file={value} progress={progress} onRemove={() => onChange(null)} />}
    </Input.Wrapper>
  );
}
