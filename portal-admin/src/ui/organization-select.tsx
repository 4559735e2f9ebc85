import { organizations } from '@mihenk/shared/contracts/organizations';
import type { ReactNode } from 'react';
import { useTexts } from '../locales/use-texts';
import type { Filters } from './list/use-list';
import { RecordSelect, type ChoiceProps } from './record-select';

export function OrganizationSelect(props: ChoiceProps): ReactNode {
  const t = useTexts();
  return (
    <RecordSelect
      of={organizations}
      labelOf={({ name }) => name}
      label={t('organization')}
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
