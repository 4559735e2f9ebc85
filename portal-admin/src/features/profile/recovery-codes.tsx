import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useTexts } from '../../locales/use-texts';
import { CopyButton } from '../../ui/copy-button';
import { openDialog } from '../../ui/dialog/dialogs';
import { texts } from './texts';

export function useShowRecoveryCodes(): (codes: string[]) => void {
  const t = useTexts(texts);
  return (codes) => {
    const lines = `${codes.join('\n')}\n`;
    openDialog({
      title: t('recoveryCodes'),
      render: (close) => (
        <Stack>
          <Text>{t('recoveryText')}</Text>
          <SimpleGrid
            component="ul"
            type="container"
            cols={{ base: 1, '380px': 2 }}
            spacing={6}
            m={0}
            p="sm"
            bg="gray.0"
            bdrs={6}
          >
            {codes.map((code) => (
              <Text
                component="li"
                key={code}
                ff="monospace"
                ta="center"
                style={{ listStyle: 'none' }}
              >
                {code}
              </Text>
            ))}
          </SimpleGrid>
          <Group gap="xs">
            <CopyButton value={lines} />
            <Button
              component="a"
              variant="default"
              leftSection={<IconDownload size={16} />}
              href={`data:text/plain;charset=utf-8,${encodeURIComponent(lines)}`}
              download={t('recoveryFile')}
            >
              {t('download')}
            </Button>
            <Button ml="auto" onClick={close}>
              {t('kept')}
            </Button>
          </Group>
        </Stack>
      ),
    });
  };
}
