import { Button } from '@mantine/core';
import { AUDIT_ACTIONS, AUDITED_TYPES } from '@mihenk/shared/audit-actions';
import type { AuditEvent } from '@mihenk/shared/contracts/audit';
import type { Text } from '@mihenk/shared/language';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { DayFilter, FilterSelect, SearchBox } from '../../ui/list/filters';
import type { List } from '../../ui/list/use-list';
import { texts } from './texts';

type AuditList = List<AuditEvent, 'action' | 'recordType' | 'actorId' | 'recordId' | 'from' | 'to'>;

export function AuditFilters({ list }: { list: AuditList }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { recordType, actorId, recordId } = list.filters;
  const first = list.query.data?.items[0];
  const optionsOf = (labels: Record<string, Text>): { value: string; label: string }[] =>
    Object.entries(labels).map(([value, label]) => ({ value, label: label[language] }));
  const actions = optionsOf(AUDIT_ACTIONS).filter(
    ({ value }) =>
      !recordType || value.startsWith(`${recordType}.`) || value === list.filters.action,
  );
  const narrowedTo = [
    actorId && { name: 'actorId', label: `${t('actor')}: ${first?.actorName ?? actorId}` },
    recordId && { name: 'recordId', label: `${t('record')}: ${first?.recordName ?? recordId}` },
  ];

  return (
    <>
      <SearchBox list={list} placeholder={t('searchHint')} />
      <FilterSelect
        list={list}
        name="recordType"
        label={t('recordType')}
        all={t('allTypes')}
        options={optionsOf(AUDITED_TYPES)}
      />
      <FilterSelect
        list={list}
        name="action"
        label={t('action')}
        all={t('allActions')}
        options={actions}
      />
      <DayFilter list={list} name="from" />
      <DayFilter list={list} name="to" />
      {narrowedTo.map(
        (filter) =>
          filter && (
            <Button
              key={filter.name}
              variant="light"
              flex="0 1 auto"
              maw="100%"
              rightSection={<IconX size={14} />}
              title={t('clearChoice')}
              onClick={() => list.setFilters({ [filter.name]: null })}
            >
              {filter.label}
            </Button>
          ),
      )}
    </>
  );
}
