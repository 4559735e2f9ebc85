import { ActionIcon, Group, Stack, Text } from '@mantine/core';
import { dashboard, type Probe } from '@mihenk/shared/contracts/dashboard';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge, type Tone } from '../../ui/badge';
import { Card } from '../../ui/card';
import { LoadFailed } from '../../ui/loaded';
import { Spinner } from '../../ui/spinner';
import { texts } from './texts';

const WHILE_BUILDING_MS = 10_000;

const TONES: Record<Probe['state'], Tone> = {
  ok: 'success',
  off: 'warning',
  busy: 'info',
  low: 'warning',
  failed: 'danger',
};

function Result({ name, state, reason }: Probe): ReactNode {
  const t = useTexts(texts);
  return (
    <li>
      <Group justify="space-between" gap="xs">
        {t(`probe.${name}`)} <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>
      </Group>
      {reason && (
        <Text size="xs" c="dimmed" lang="en" lineClamp={4} style={{ overflowWrap: 'anywhere' }}>
          {reason}
        </Text>
      )}
    </li>
  );
}

export function StatusCard(): ReactNode {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  // Once per visit: otherwise each chat reply sent from this page would wait for the mail server.
  const status = useApi(dashboard.status, undefined, {
    staleTime: 'static',
    gcTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.probes.some((probe) => probe.state === 'busy') ? WHILE_BUILDING_MS : false,
  });
  const again = (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={24}
      aria-label={t('checkAgain')}
      title={t('checkAgain')}
      onClick={() => void status.refetch()}
    >
      <IconRefresh size={16} />
    </ActionIcon>
  );
  return (
    <Card title={t('system')} aside={again}>
      {status.isPending && <Spinner />}
      {/* An older answer must not stay green while the server is out of reach. */}
      {status.isError && <LoadFailed query={status} />}
      {status.isSuccess && (
        <>
          <Stack component="ul" gap="xs" m={0} p={0} style={{ listStyle: 'none' }}>
            {status.data.probes.map((probe) => (
              <Result key={probe.name} {...probe} />
            ))}
          </Stack>
          <Text size="xs" c="dimmed" mt="sm" role="status">
            {status.isFetching
              ? t('loading')
              : t('checkedAt', { time: dateTime(status.data.checkedAt) })}
          </Text>
        </>
      )}
    </Card>
  );
}
