import { Button, NativeSelect, Stack, Text } from '@mantine/core';
import { labels } from '@mihenk/shared/contracts/labels';
import { IconPrinter, IconQrcode } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useApi } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { Columns } from '../../../ui/columns';
import { useFilters } from '../../../ui/list/use-list';
import { Loaded } from '../../../ui/loaded';
import { LocalLinkNotice } from '../../../ui/local-link-notice';
import { Message } from '../../../ui/message';
import { OrganizationSelect } from '../../../ui/organization-select';
import { Page } from '../../../ui/page';
import { SiteSelect } from '../../../ui/projects/selects';
import { COLUMNS, PER_SHEET, sheetCount, Sheets } from './sheets';
import { texts } from './texts';

const PLACES = Array.from({ length: PER_SHEET }, (_, index) => index);

export default function LabelsScreen(): ReactNode {
  const t = useTexts(texts);
  const { filters, setFilters } = useFilters(labels);
  const [search] = useSearchParams();
  const skipped = PLACES.find((place) => place + 1 === Number(search.get('start'))) ?? 0;
  const isChosen = Object.keys(filters).length > 0;
  const query = useApi(labels, { query: filters }, { enabled: isChosen });
  const sheets = { labels: query.data?.items ?? [], skipped };
  const count = sheets.labels.length;

  const noFilters = Object.fromEntries(Object.keys(filters).map((name) => [name, null]));
  const places = PLACES.map((place) => ({
    value: String(place + 1),
    label: t('place', { row: Math.floor(place / COLUMNS) + 1, column: (place % COLUMNS) + 1 }),
  }));
  const choice = (
    <Card title={t('choice')}>
      <Stack>
        {!filters.ids && (
          <>
            <OrganizationSelect
              value={filters.organizationId}
              onChange={(organizationId) => setFilters({ ...noFilters, organizationId })}
            />
            <SiteSelect
              clearable
              organizationId={filters.organizationId}
              disabled={!filters.organizationId}
              value={filters.siteId}
              onChange={(siteId) => setFilters({ siteId })}
            />
          </>
        )}
        <NativeSelect
          label={t('start')}
          description={t('startHint')}
          data={places}
          value={String(skipped + 1)}
          onChange={({ target }) => setFilters({ start: target.value })}
        />
        <Text fw={600} role="status">
          {t('labels', { count })}
          {count > 0 && ` · ${t('sheets', { count: sheetCount(sheets) })}`}
        </Text>
        <Text size="xs" c="dimmed">
          {t('scale')}
        </Text>
        <LocalLinkNotice>{t('localLink')}</LocalLinkNotice>
      </Stack>
    </Card>
  );

  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <Button
          leftSection={<IconPrinter size={16} />}
          disabled={count === 0}
          onClick={() => window.print()}
        >
          {t('print')}
        </Button>
      }
    >
      <Columns sideFirst side={choice}>
        {count > 0 ? (
          <Sheets {...sheets} />
        ) : (
          <Card flush>
            {isChosen ? (
              <Loaded query={query}>{() => <Message icon={IconQrcode} title={t('none')} />}</Loaded>
            ) : (
              <Message icon={IconQrcode} title={t('choose')} text={t('chooseText')} />
            )}
          </Card>
        )}
      </Columns>
    </Page>
  );
}
