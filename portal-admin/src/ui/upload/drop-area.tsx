import '@mantine/dropzone/styles.layer.css';
import { Button, Group, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconUpload } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { typesOf, type FileRules } from './file-rules';
import { texts } from './texts';
import classes from './upload.module.css';

interface DropAreaProps extends FileRules {
  multiple?: boolean;
  disabled?: boolean;
  /** Gets whatever was dropped, unchecked. */
  onFiles: (files: File[]) => void;
  /** More buttons. */
  children?: ReactNode;
}

export function DropArea(props: DropAreaProps): ReactNode {
  const { endings, maxMb, multiple = false, disabled, onFiles, children } = props;
  const t = useTexts(texts);
  const openPicker = useRef<() => void>(null);
  return (
    <Dropzone
      onDrop={onFiles}
      openRef={openPicker}
      activateOnClick={false}
      activateOnKeyboard={false}
      enablePointerEvents
      disabled={disabled}
      useFsAccessApi={false}
      inputProps={{ 'aria-label': t('file'), accept: endings.join(','), multiple }}
      bg="gray.0"
      p="sm"
    >
      <Stack align="center" gap={6} ta="center">
        <Group justify="center" gap={8}>
          <Text className={classes.dragHint}>{t(multiple ? 'dropMany' : 'drop')}</Text>
          <Group justify="center" gap={6}>
            <Button
              variant="default"
              size="xs"
              leftSection={<IconUpload size={16} />}
              disabled={disabled}
              onClick={() => openPicker.current?.()}
            >
              {t('choose')}
            </Button>
            {children}
          </Group>
        </Group>
        <Text size="xs" c="dimmed">
          {typesOf(endings)} ·{' '}
          <span style={{ whiteSpace: 'nowrap' }}>{t('limit', { max: maxMb })}</span>
        </Text>
      </Stack>
    </Dropzone>
  );
}
