import { Anchor, Box, Center, Code, Group, Loader, Text } from '@mantine/core';
import { siteBuild, type SiteState } from '@mihenk/shared/contracts/site-build';
import { localizedPath, PAGES } from '@mihenk/shared/urls';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send, useApi } from '../../api/queries';
import { useCan } from '../../api/session';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { openDialog } from '../../ui/dialog/dialogs';
import { notifyFailure } from '../../ui/notify';
import { texts } from './texts';

const TONES = {
  building: 'info',
  live: 'success',
  maintenance: 'warning',
  failed: 'danger',
} as const;
const POLL_MS = { building: 1000, settled: 10_000 };

function Failure({ site }: { site: SiteState }): ReactNode {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  const mayRebuild = useCan('content.manage');

  function explain(): void {
    openDialog({
      title: t('failed'),
      wide: true,
      render: () => (
        <>
          <Text mb="sm">
            {site.liveSince ? t('stillLive', { time: dateTime(site.liveSince) }) : t('neverLive')}
          </Text>
          <Code block style={{ whiteSpace: 'pre-wrap' }}>
            {site.reason}
          </Code>
        </>
      ),
    });
  }

  return (
    <>
      <Text size="xs" c="dimmed" truncate maw={360} visibleFrom="lg">
        {site.reason}
      </Text>
      <Anchor component="button" size="xs" py={4} onClick={explain}>
        {t('details')}
      </Anchor>
      {mayRebuild && (
        <Anchor
          component="button"
          size="xs"
          py={4}
          onClick={() => void send(siteBuild.rebuild).catch(notifyFailure)}
        >
          {t('retry')}
        </Anchor>
      )}
    </>
  );
}

export function SiteIndicator(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { dateTime } = useFormat();
  const { data: site, isError } = useApi(siteBuild.state, undefined, {
    refetchInterval: ({ state }) =>
      POLL_MS[state.data?.state === 'building' ? 'building' : 'settled'],
  });
  if (isError) return <Badge>{t('unknown')}</Badge>;
  if (!site) return null;
  const shown = site.state === 'live' && site.maintenance ? 'maintenance' : site.state;

  return (
    <Group role="group" aria-label={t('label')} gap={8} py={4} style={{ rowGap: 0 }}>
      <span aria-live="polite">
        <Badge tone={TONES[shown]}>{t(shown)}</Badge>
      </span>
      {site.state === 'building' && <Loader size={14} />}
      {site.state === 'failed' && <Failure site={site} />}
      {site.state === 'live' && site.liveSince && (
        <>
          <Text size="xs" c="dimmed" visibleFrom="xs">
            {t('since', { time: dateTime(site.liveSince) })}
          </Text>
          <Anchor
            size="xs"
            py={4}
            href={localizedPath(PAGES.home, language)}
            target="_blank"
            aria-label={t('view')}
          >
            <Box component="span" visibleFrom="xs">
              {t('view')}
            </Box>
            <Center component="span" hiddenFrom="xs" w={24} h={18}>
              <IconExternalLink size={16} />
            </Center>
          </Anchor>
        </>
      )}
    </Group>
  );
}
