import { Button, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../locales/use-texts';

const CONFIRMATION_MS = 2000;

export function CopyButton({ value }: { value: string }): ReactNode {
  const t = useTexts();
  const { copy, copied, error } = useClipboard({ timeout: CONFIRMATION_MS });
  return (
    <>
      <Button
        variant="default"
        leftSection={copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
        onClick={() => copy(value)}
      >
        <span aria-live="polite">{t(copied ? 'copied' : 'copy')}</span>
      </Button>
      {error && (
        <Text role="alert" c="red" size="xs">
          {t('copyFailed')}
        </Text>
      )}
    </>
  );
}
