import { Anchor, Button, Text } from '@mantine/core';
import { AUDIT_ACTIONS } from '@mihenk/shared/audit-actions';
import { audit } from '@mihenk/shared/contracts/audit';
import { customers } from '@mihenk/shared/contracts/customers';
import { projects } from '@mihenk/shared/contracts/projects';
import { ADMIN } from '@mihenk/shared/urls';
import { IconFolders, IconHistory, IconPlus, IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { useAccountColumns } from '../../ui/accounts/account-columns';
import { createPath } from '../../ui/create-button';
import { TwoLines } from '../../ui/list/data-table';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { useProjectColumns } from '../../ui/projects/project-columns';
import { cardOf, PAGE_SIZE, type Owner } from './card-list';
import { texts } from './texts';

export function Projects({ organizationId }: Owner): ReactNode {
  const t = useTexts(texts);
  const list = useList(projects.list, cardOf(organizationId));
  const { name, status, progress, period } = useProjectColumns();
  return (
    <ListView
      list={list}
      label={t('projects')}
      titled
      aside={
        <Button
          component={Link}
          to={createPath(ADMIN.projects, { organizationId })}
          size="xs"
          variant="default"
          leftSection={<IconPlus size={16} />}
        >
          {t('newProject')}
        </Button>
      }
      empty={{ icon: IconFolders, title: t('noProjects') }}
      columns={[name, status, progress, period]}
    />
  );
}

export function People({ organizationId }: Owner): ReactNode {
  const t = useTexts(texts);
  const list = useList(customers.list, cardOf(organizationId));
  return (
    <ListView
      list={list}
      label={t('people')}
      titled
      aside={
        <Anchor
          component={Link}
          to={`${ADMIN.customers}?tab=approved&organizationId=${organizationId}`}
        >
          {t('manage')}
        </Anchor>
      }
      empty={{ icon: IconUsers, title: t('noPeople') }}
      columns={Object.values(useAccountColumns())}
    />
  );
}

export function Activity({ organizationId }: Owner): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { dateTime } = useFormat();
  const list = useList(audit.activity, {
    params: { id: organizationId },
    fixed: { pageSize: PAGE_SIZE },
    inDialog: true,
  });
  return (
    <ListView
      list={list}
      label={t('activity')}
      titled
      empty={{ icon: IconHistory, title: t('noActivity') }}
      columns={[
        {
          header: t('event'),
          cell: ({ action, recordId, recordName }) => (
            <TwoLines below={recordId !== organizationId && (recordName ?? t('goneRecord'))}>
              {AUDIT_ACTIONS[action][language]}
            </TwoLines>
          ),
        },
        {
          header: t('actor'),
          cell: ({ actorId, actorName }) =>
            actorName ?? <Text c="dimmed">{t(actorId ? 'goneAccount' : 'nobody')}</Text>,
        },
        {
          header: t('time'),
          compact: true,
          cell: ({ createdAt }) => <time dateTime={createdAt}>{dateTime(createdAt)}</time>,
        },
      ]}
    />
  );
}
