import { CloseButton, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import { IconCircleCheck, IconFile } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { texts } from './texts';

interface ChosenFileProps {
  file: File;
  progress: number | undefined;
  /** Its state while it is not on its way. */
  note?: string;
  done?: boolean;
  error?: string;
  onRemove?: () => void;
  /** Fields that belong to this file. */
  children?: ReactNode;
}

export function ChosenFile(props: ChosenFileProps): ReactNode {
  const { file, progress, note, done, error, onRemove, children } = props;
  const t = useTexts(texts);
  const { fileSize } = useFormat();
  const percent = progress === undefined ? undefined : Math.floor(progress * 100);
  const state = percent === undefined ? note : t(percent < 100 ? 'sent' : 'checking', { percent });
  return (
    <Paper withBorder p="xs" mt="xs">
      <Group gap="xs" wrap="nowrap">
        {done ? (
          <IconCircleCheck size={20} color="var(--tone-text)" data-tone="success" />
        ) : (
          <IconFile size={20} stroke={1.6} />
        )}
        <Stack gap={0} flex={1} miw={0}>
          <Text fw={500}>{file.name}</Text>
          <Text size="xs" c="dimmed">
            {[fileSize(file.size), state].filter(Boolean).join(' · ')}
          </Text>
          {error && (
            <Text role="alert" size="xs" c="red">
              {error}
            </Text>
          )}
        </Stack>
        {onRemove && (
          <CloseButton aria-label={t('remove', { name: file.name })} onClick={onRemove} />
        )}
      </Group>
      {percent !== undefined && (
        <Progress mt="xs" size="sm" value={percent} aria-label={t('progress')} />
      )}
      {children}
    </Paper>
  );
}
