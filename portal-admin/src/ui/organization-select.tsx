import { Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { organizations } from '@mihenk/shared/contracts/organizations';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../api/api-error';
import { useApi } from '../api/queries';
import { useTexts } from '../locales/use-texts';
import type { Filters } from './list/use-list';

const TYPING_PAUSE_MS = 200;

interface OrganizationSelectProps extends Omit<SelectProps, 'onChange'> {
  /** The id, or an empty text for none. */
  onChange: (id: string) => void;
}

/** Searches on the server, since a firm has more clients than one page holds. */
export function OrganizationSelect({
  value,
  onChange,
  ...props
}: OrganizationSelectProps): ReactNode {
  const t = useTexts();
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const found = useApi(organizations.list, { query: { q } }, { placeholderData: keepPreviousData });
  const matches = found.data?.items ?? [];
  const listed = matches.some(({ id }) => id === value);
  const chosen = useApi(
    organizations.get,
    { params: { id: value ?? '' } },
    { enabled: Boolean(value) },
  ).data;
  const options = (chosen && !listed ? [chosen, ...matches] : matches).map(({ id, name }) => ({
    value: id,
    label: name,
  }));

  return (
    <Select
      label={t('organization')}
      searchable
      comboboxProps={{ shadow: 'md' }}
      allowDeselect={false}
      maxLength={200}
      data={options}
      // The server has filtered already. The chosen one is only there to lend its name.
      filter={() => matches.map(({ id, name }) => ({ value: id, label: name }))}
      value={value || null}
      onChange={(id) => onChange(id ?? '')}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onDropdownClose={() => setTyped('')}
      nothingFoundMessage={
        found.isError ? messageOf(found.error) : t(found.isFetching ? 'loading' : 'noResults')
      }
      clearButtonProps={{
        'aria-label': t('clearChoice'),
        'aria-hidden': false,
        tabIndex: 0,
        size: 'md',
      }}
      {...props}
    />
  );
}

export function OrganizationFilter({ list }: { list: Filters<'organizationId'> }): ReactNode {
  const t = useTexts();
  return (
    <OrganizationSelect
      label={undefined}
      aria-label={t('organization')}
      placeholder={t('allOrganizations')}
      clearable
      value={list.filters.organizationId}
      onChange={(organizationId) => list.setFilters({ organizationId })}
    />
  );
}
