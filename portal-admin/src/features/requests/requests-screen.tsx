import { NO_OWNER, requests } from '@mihenk/shared/contracts/requests';
import { ADMIN } from '@mihenk/shared/urls';
import { IconInbox } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useUser } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { ExportMenu } from '../../ui/export-menu';
import { Figures } from '../../ui/figures';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { Page } from '../../ui/page';
import { RequestMenu, useRequestColumns } from './request-columns';
import { RequestFilters } from './request-filters';
import { texts } from './texts';

const POLL_MS = 30_000;

export default function RequestsScreen(): ReactNode {
  const t = useTexts(texts);
  const user = useUser();
  const list = useList(requests.list, { refetchInterval: POLL_MS });
  const counts = useApi(requests.counts, {}, { refetchInterval: POLL_MS }).data;
  const columns = useRequestColumns();
  const figures = [
    ['new', 'state=new'],
    ['urgent', 'isOpen=true&urgency=urgent'],
    ['unowned', `isOpen=true&ownerId=${NO_OWNER}`],
    ['mine', `isOpen=true&ownerId=${user.id}`],
  ] as const;
  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={<ExportMenu label={t('export')} contract={requests.export} filters={list.filters} />}
    >
      <Figures
        figures={figures.map(([name, query]) => ({
          label: t(`count.${name}`),
          value: counts?.[name],
          to: `${ADMIN.requests}?${query}`,
        }))}
      />
      <ListView
        list={list}
        label={t('title')}
        filters={<RequestFilters list={list} counts={counts} />}
        empty={{ icon: IconInbox, title: t('none'), text: t('noneText') }}
        columns={columns}
        actions={(request) => <RequestMenu request={request} />}
      />
    </Page>
  );
}
