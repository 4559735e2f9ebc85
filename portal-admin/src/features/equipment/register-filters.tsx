import { Button, NativeSelect } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { ItemSearch, SiteFilter, StateFilter, TypeFilter } from '../../ui/equipment/item-filters';
import type { Filters } from '../../ui/list/use-list';
import { OrganizationFilter } from '../../ui/organization-select';
import { texts } from './texts';

const ORDERS = [
  'nextDueDate asc',
  'nextDueDate desc',
  'name asc',
  'serialNumber asc',
  'lastInspectionDate desc',
] as const;

/** Those that only a link from another screen sets. */
const LINKED = ['jobId', 'requestId'] as const;

interface RegisterFiltersProps {
  list: Filters<
    'organizationId' | 'siteId' | 'typeId' | 'state' | 'sort' | 'order' | (typeof LINKED)[number]
  >;
  /** The organization whose page this is. */
  ownerId: string | undefined;
}

export function RegisterFilters({ list, ownerId }: RegisterFiltersProps): ReactNode {
  const t = useTexts(texts);
  const { filters, setFilters } = list;
  const { organizationId = ownerId, sort = 'nextDueDate', order = 'asc' } = filters;
  return (
    <>
      <ItemSearch list={list} />
      {!ownerId && (
        <OrganizationFilter
          list={{ filters, setFilters: (changes) => setFilters({ ...changes, siteId: null }) }}
        />
      )}
      {organizationId && <SiteFilter list={list} organizationId={organizationId} />}
      <TypeFilter list={list} />
      <StateFilter list={list} />
      <NativeSelect
        aria-label={t('order')}
        data={ORDERS.map((value) => ({ value, label: t(`order.${value}`) }))}
        value={`${sort} ${order}`}
        onChange={({ target }) => {
          const [by, direction] = target.value === ORDERS[0] ? [] : target.value.split(' ');
          setFilters({ sort: by ?? null, order: direction ?? null });
        }}
      />
      {LINKED.filter((name) => filters[name]).map((name) => (
        <Button
          key={name}
          variant="light"
          flex="none"
          rightSection={<IconX size={14} />}
          onClick={() => setFilters({ [name]: null })}
        >
          {t(`only.${name}`)}
        </Button>
      ))}
    </>
  );
}
