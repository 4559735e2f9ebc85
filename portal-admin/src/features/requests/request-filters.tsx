import { Button, NativeSelect } from '@mantine/core';
import {
  NO_OWNER,
  type RequestCounts,
  type RequestFilter,
} from '@mihenk/shared/contracts/requests';
import { REQUEST_KINDS, REQUEST_STATES, URGENCIES } from '@mihenk/shared/requests';
import { useState, type ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { DayFilter, FilterSelect, SearchBox } from '../../ui/list/filters';
import type { Filters } from '../../ui/list/use-list';
import { OrganizationFilter } from '../../ui/organization-select';
import { optionsOf, useOwnerOptions } from './options';
import { texts } from './texts';

const OPEN = 'open';

interface Props {
  list: Filters<keyof RequestFilter>;
  counts: RequestCounts | undefined;
}

/** One choice for two filters: a state, or all those that are open. */
function StateFilter({ list, counts }: Props): ReactNode {
  const t = useTexts(texts);
  const { number } = useFormat();
  const totals: Partial<Record<string, number>> = { ...counts, 'in-progress': counts?.inProgress };
  const states = [
    { value: OPEN, label: t('open') },
    ...optionsOf(REQUEST_STATES, useLanguage()),
  ].map(({ value, label }) => {
    const total = totals[value];
    return { value, label: total === undefined ? label : `${label} (${number(total)})` };
  });
  return (
    <NativeSelect
      aria-label={t('status')}
      data={[{ value: '', label: t('allStatuses') }, ...states]}
      value={list.filters.state ?? (list.filters.isOpen === 'true' ? OPEN : '')}
      onChange={({ target: { value } }) =>
        list.setFilters(
          value === OPEN ? { state: null, isOpen: 'true' } : { state: value, isOpen: null },
        )
      }
    />
  );
}

export function RequestFilters({ list, counts }: Props): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const owners = useOwnerOptions();
  const [wantsMore, setWantsMore] = useState(false);
  const { from, to, order } = list.filters;
  const isInUse = Boolean(from ?? to ?? order);
  if (isInUse && !wantsMore) setWantsMore(true);
  return (
    <>
      <SearchBox list={list} placeholder={t('searchHint')} />
      <StateFilter list={list} counts={counts} />
      <FilterSelect
        list={list}
        name="kind"
        label={t('kind')}
        all={t('allKinds')}
        options={optionsOf(REQUEST_KINDS, language)}
      />
      <FilterSelect
        list={list}
        name="urgency"
        label={t('urgency')}
        all={t('allUrgencies')}
        options={optionsOf(URGENCIES, language)}
      />
      <FilterSelect
        list={list}
        name="ownerId"
        label={t('owner')}
        all={t('allOwners')}
        options={[{ value: NO_OWNER, label: t('noOwner') }, ...owners]}
      />
      <Button
        variant="subtle"
        px="xs"
        aria-expanded={wantsMore}
        disabled={isInUse}
        onClick={() => setWantsMore(!wantsMore)}
      >
        {t('moreFilters')}
      </Button>
      {wantsMore && (
        <>
          <DayFilter list={list} name="from" />
          <DayFilter list={list} name="to" />
          <FilterSelect
            list={list}
            name="order"
            label={t('order')}
            all={t('newest')}
            options={[{ value: 'oldest', label: t('oldest') }]}
          />
        </>
      )}
      {list.filters.organizationId && <OrganizationFilter list={list} />}
    </>
  );
}
