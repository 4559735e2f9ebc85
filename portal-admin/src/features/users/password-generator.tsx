import { Button, Group, Paper, Radio, Slider, Stack, Text, TextInput } from '@mantine/core';
import { IconRefresh, IconWand } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { CopyButton } from '../../ui/copy-button';
import { reveal } from '../../ui/reveal';
import { GENERATED_LENGTH, generatePassword, type PasswordMode } from './generate-password';
import { texts } from './texts';

interface GeneratorProps {
  onUse: (password: string) => void;
}

function Generator({ onUse }: GeneratorProps): ReactNode {
  const t = useTexts(texts);
  const [mode, setMode] = useState<PasswordMode>('secure');
  const [password, setPassword] = useState(() => generatePassword(GENERATED_LENGTH.usual, mode));

  function generate(length: number, nextMode: PasswordMode): void {
    setMode(nextMode);
    setPassword(generatePassword(length, nextMode));
  }

  return (
    <Paper ref={reveal} bg="gray.0" p="md" withBorder style={{ scrollMarginBottom: 80 }}>
      <Stack>
        <TextInput
          label={t('generated')}
          readOnly
          value={password}
          styles={{ input: { fontFamily: 'monospace' } }}
        />
        <div>
          <Text fw={500} mb={4}>
            {t('length')}: {password.length}
          </Text>
          <Slider
            thumbLabel={t('length')}
            label={null}
            thumbSize={24}
            min={GENERATED_LENGTH.min}
            max={GENERATED_LENGTH.max}
            value={password.length}
            onChange={(length) => generate(length, mode)}
          />
        </div>
        <Radio.Group
          label={t('mode')}
          value={mode}
          onChange={(value) => generate(password.length, value as PasswordMode)}
        >
          <Group mt={4}>
            <Radio value="secure" label={t('secure')} />
            <Radio value="simple" label={t('simple')} />
          </Group>
        </Radio.Group>
        <Group gap="xs">
          <Button variant="outline" bg="white" onClick={() => onUse(password)}>
            {t('use')}
          </Button>
          <CopyButton value={password} />
          <Button
            variant="default"
            leftSection={<IconRefresh size={16} />}
            onClick={() => generate(password.length, mode)}
          >
            {t('regenerate')}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}

export function PasswordGenerator(props: GeneratorProps): ReactNode {
  const t = useTexts(texts);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="default"
        size="xs"
        w="fit-content"
        leftSection={<IconWand size={16} />}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {t('generator')}
      </Button>
      {open && <Generator {...props} />}
    </>
  );
}
