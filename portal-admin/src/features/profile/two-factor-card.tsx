import { Button, Group, Stack, Text } from '@mantine/core';
import { twoFactor } from '@mihenk/shared/contracts/two-factor';
import { ERRORS } from '@mihenk/shared/errors';
import type { ReactNode } from 'react';
import { send, useApi } from '../../api/queries';
import { useUser } from '../../api/session';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { confirm } from '../../ui/dialog/confirm';
import { notify } from '../../ui/notify';
import { useFreshProof } from './fresh-proof';
import { useShowRecoveryCodes } from './recovery-codes';
import { texts } from './texts';
import { TwoFactorSetup } from './two-factor-setup';

function Enabled(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { twoFactorCompulsory } = useUser();
  const withProof = useFreshProof();
  const showCodes = useShowRecoveryCodes();
  const codes = useApi(twoFactor.countRecoveryCodes).data;

  function renew(): void {
    confirm({
      title: t('renew'),
      text: t('renewText'),
      action: t('renewAction'),
      run: () =>
        withProof(async (body) =>
          showCodes((await send(twoFactor.renewRecoveryCodes, { body })).recoveryCodes),
        ),
    });
  }

  function disable(): void {
    confirm({
      title: t('disableTitle'),
      text: t('disableText'),
      action: t('disable'),
      danger: true,
      run: () =>
        withProof(async (body) => {
          await send(twoFactor.disable, { body });
          notify(t('disabled'));
        }),
    });
  }

  return (
    <Stack>
      <Text>
        {t('offText')} {codes && t('remaining', { count: codes.remaining })}
      </Text>
      {twoFactorCompulsory && <Text c="dimmed">{ERRORS.two_factor_compulsory[language]}</Text>}
      <Group gap="xs">
        <Button variant="default" onClick={renew}>
          {t('renew')}
        </Button>
        {!twoFactorCompulsory && (
          <Button variant="default" c="red" onClick={disable}>
            {t('disable')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

export function TwoFactorCard(): ReactNode {
  const t = useTexts(texts);
  const on = useUser().twoFactorEnabled;
  return (
    <Card
      title={t('twoFactor')}
      aside={<Badge tone={on ? 'success' : 'neutral'}>{t(on ? 'on' : 'off')}</Badge>}
    >
      {on ? <Enabled /> : <TwoFactorSetup />}
    </Card>
  );
}
