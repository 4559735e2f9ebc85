import { Button, Group, Stack, Text } from '@mantine/core';
import { privacy, type Findings } from '@mihenk/shared/contracts/privacy';
import { IconDownload, IconEraser } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { urlOf } from '../../api/client';
import { send } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { openDialog } from '../../ui/dialog/dialogs';
import { Notice } from '../../ui/notice';
import { notify } from '../../ui/notify';
import { Consequences } from './consequences';
import { texts } from './texts';

function Erasure({ findings, close }: { findings: Findings; close: () => void }): ReactNode {
  const t = useTexts(texts);
  const { email } = findings;
  const erasure = useMutation({
    mutationFn: () => send(privacy.erase, { body: { email } }),
    onSuccess: () => {
      close();
      notify(t('erased'));
    },
  });
  return (
    <Stack>
      <Notice tone="warning">{t('eraseWarning', { email })}</Notice>
      <Consequences findings={findings} />
      {erasure.isError && <Notice tone="danger">{messageOf(erasure.error)}</Notice>}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" data-autofocus onClick={close}>
          {t('cancel')}
        </Button>
        <Button color="red" loading={erasure.isPending} onClick={() => erasure.mutate()}>
          {t('eraseForGood')}
        </Button>
      </Group>
    </Stack>
  );
}

export function FindingsView({ findings }: { findings: Findings }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { email, isStaff } = findings;
  if (Object.values(findings.erasable).every((count) => count === 0))
    return <Notice tone="success">{t('nothing', { email })}</Notice>;
  const erase = (): void =>
    openDialog({
      title: t('erase'),
      render: (close) => <Erasure findings={findings} close={close} />,
    });
  return (
    <Stack>
      <Text fw={600} role="status">
        {t('held', { email })}
      </Text>
      {isStaff && <Notice tone="warning">{t('isStaff')}</Notice>}
      <Consequences findings={findings} />
      <Group gap="xs">
        <Button
          component="a"
          download
          href={urlOf(privacy.export, { query: { email, language } })}
          variant="default"
          leftSection={<IconDownload size={16} />}
        >
          {t('export')}
        </Button>
        <Button
          color="red"
          disabled={isStaff}
          leftSection={<IconEraser size={16} />}
          onClick={erase}
        >
          {t('erase')}
        </Button>
      </Group>
    </Stack>
  );
}
