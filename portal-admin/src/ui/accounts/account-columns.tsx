import { Group, Text } from '@mantine/core';
import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { ReactNode } from 'react';
import { readablePhone, useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../badge';
import type { Column } from '../list/data-table';
import { FilterSelect } from '../list/filters';
import type { Filters } from '../list/use-list';
import { AccountState, Person } from '../person';
import { texts } from './texts';

export function useAccountColumns(): Record<
  'person' | 'phone' | 'state' | 'lastLogin',
  Column<Account>
> {
  const t = useTexts(texts);
  const { dateTime } = useFormat();
  return {
    person: { header: t('fullName'), cell: (account) => <Person person={account} /> },
    phone: {
      header: t('phone'),
      compact: true,
      cell: ({ phone }) => phone && readablePhone(phone),
    },
    state: {
      header: t('status'),
      cell: (account) => (
        <Group gap={4} wrap="nowrap">
          <AccountState person={account} />
          {account.twoFactorEnabled && <Badge>2FA</Badge>}
        </Group>
      ),
    },
    lastLogin: {
      header: t('lastLogin'),
      compact: true,
      cell: ({ lastLoginAt }) =>
        lastLoginAt ? dateTime(lastLoginAt) : <Text c="dimmed">{t('never')}</Text>,
    },
  };
}

export function ActiveFilter({ list }: { list: Filters<'isActive'> }): ReactNode {
  const t = useTexts();
  const options = [
    { value: 'true', label: t('active') },
    { value: 'false', label: t('inactive') },
  ];
  return (
    <FilterSelect
      list={list}
      name="isActive"
      label={t('status')}
      all={t('allStatuses')}
      options={options}
    />
  );
}
