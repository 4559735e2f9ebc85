import { documents } from '@mihenk/shared/contracts/documents';
import { organizations } from '@mihenk/shared/contracts/organizations';
import { projects } from '@mihenk/shared/contracts/projects';
import { ADMIN, recordPath } from '@mihenk/shared/urls';
import { IconFileText } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { Figures } from '../../ui/figures';
import { TwoLines } from '../../ui/list/data-table';
import { Loaded } from '../../ui/loaded';
import { LinkList } from './link-list';
import { texts } from './texts';

const LATEST = { query: { pageSize: 5 } };

export function BusinessFigures(): ReactNode {
  const t = useTexts(texts);
  const firms = useApi(organizations.list, { query: { pageSize: 1 } }).data?.total;
  const counts = useApi(projects.counts).data;
  const all = useApi(documents.list, LATEST).data?.total;
  return (
    <Figures
      figures={[
        { label: t('organizations'), value: firms, to: ADMIN.organizations },
        { label: t('projects'), value: counts?.total, to: ADMIN.projects },
        { label: t('documents'), value: all, to: ADMIN.documents },
        {
          label: t('activeProjects'),
          value: counts?.active,
          to: `${ADMIN.projects}?status=active`,
        },
      ]}
    />
  );
}

export function LatestDocuments(): ReactNode {
  const t = useTexts(texts);
  const { date } = useFormat();
  const latest = useApi(documents.list, LATEST);
  return (
    <Card flush title={t('latest')}>
      <Loaded query={latest}>
        {({ items }) => (
          <LinkList
            empty={t('noDocuments')}
            rows={items.map(({ id, name, organizationName, status, createdAt }) => ({
              to: recordPath('documents', id),
              icon: IconFileText,
              label: <TwoLines below={`${organizationName} · ${date(createdAt)}`}>{name}</TwoLines>,
              aside: status === 'draft' && <Badge tone="warning">{t('draft')}</Badge>,
            }))}
          />
        )}
      </Loaded>
    </Card>
  );
}
