import { Anchor, Text } from '@mantine/core';
import { AUDIT_ACTIONS, AUDITED_TYPES } from '@mihenk/shared/audit-actions';
import { audit, type AuditEvent } from '@mihenk/shared/contracts/audit';
import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { TwoLines } from '../../ui/list/data-table';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { Page } from '../../ui/page';
import { AuditFilters } from './audit-filters';
import { texts } from './texts';
import { useDetails } from './use-details';

/** Its first group tells records apart well enough. */
const UUID = /^([\da-f]{8})-[\da-f-]{27}$/;

function Narrow({ to, children }: { to: Record<string, string>; children: ReactNode }): ReactNode {
  const t = useTexts(texts);
  return (
    <Anchor component={Link} to={`?${new URLSearchParams(to)}`} title={t('narrow')}>
      {children}
    </Anchor>
  );
}

const ABOUT_MANY: readonly string[] = [
  'request.exported',
  'equipment.exported',
  'organization.imported',
];

function AuditedRecord({ action, recordType, recordId, recordName }: AuditEvent): ReactNode {
  const kind = AUDITED_TYPES[recordType][useLanguage()];
  const isAboutOne = recordType !== 'privacy' && !ABOUT_MANY.includes(action);
  if (!recordName && !isAboutOne) return kind;
  return (
    <TwoLines below={kind}>
      <Narrow to={{ recordType, recordId }}>
        {recordName ?? `#${recordId.replace(UUID, '$1')}`}
      </Narrow>
    </TwoLines>
  );
}

export default function AuditScreen(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { dateTime } = useFormat();
  const describe = useDetails();
  const list = useList(audit.list);
  return (
    <Page title={t('title')} description={t('description')}>
      <ListView
        list={list}
        label={t('title')}
        filters={<AuditFilters list={list} />}
        empty={{ icon: IconHistory, title: t('none') }}
        columns={[
          {
            header: t('action'),
            cell: ({ action, details }) => (
              <TwoLines below={describe(details)}>{AUDIT_ACTIONS[action][language]}</TwoLines>
            ),
          },
          {
            header: t('record'),
            cell: (event) => <AuditedRecord {...event} />,
          },
          {
            header: t('actor'),
            cell: ({ actorId, actorName }) =>
              actorId ? (
                <Narrow to={{ actorId }}>{actorName ?? t('goneAccount')}</Narrow>
              ) : (
                <Text c="dimmed">{t('nobody')}</Text>
              ),
          },
          {
            header: t('time'),
            compact: true,
            cell: ({ createdAt }) => <time dateTime={createdAt}>{dateTime(createdAt)}</time>,
          },
        ]}
      />
    </Page>
  );
}
