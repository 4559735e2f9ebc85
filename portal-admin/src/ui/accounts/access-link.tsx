import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import type { AccessLink, Account } from '@mihenk/shared/contracts/account-fields';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { CopyButton } from '../copy-button';
import { openDialog } from '../dialog/dialogs';
import { notify } from '../notify';
import { texts } from './texts';

/** Says that a link was mailed or, where there is no mail server, shows it for handing over. */
export function useShowAccessLink(): (account: Account, link: AccessLink) => void {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  return ({ email, fullName }, { kind, url, expiresAt }) => {
    if (!url) return notify(t('linkMailed', { email }));
    openDialog({
      title: t(`link.${kind}`),
      render: (close): ReactNode => (
        <Stack>
          <Text>{t('handOver', { name: fullName })}</Text>
          <TextInput
            label={t('link')}
            description={t('expires', { time: dateTime(expiresAt) })}
            readOnly
            value={url}
            data-autofocus
            onFocus={({ target }) => target.select()}
          />
          <Group justify="flex-end" gap="xs">
            <CopyButton value={url} />
            <Button onClick={close}>{t('done')}</Button>
          </Group>
        </Stack>
      ),
    });
  };
}
