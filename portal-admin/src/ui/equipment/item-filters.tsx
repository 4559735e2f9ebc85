import { equipmentTypes } from '@mihenk/shared/contracts/equipment-types';
import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { EQUIPMENT_STATE_LABELS, typeNameIn } from '@mihenk/shared/equipment/labels';
import { EQUIPMENT_STATES } from '@mihenk/shared/equipment/state';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { FilterSelect, SearchBox } from '../list/filters';
import type { Filters } from '../list/use-list';
import { SiteSelect } from '../projects/selects';
import { texts } from './texts';

export function ItemSearch({ list }: { list: Filters }): ReactNode {
  return <SearchBox list={list} placeholder={useTexts(texts)('searchItems')} />;
}

interface SiteFilterProps {
  list: Filters<'siteId'>;
  organizationId?: string;
}

export function SiteFilter({ list, organizationId }: SiteFilterProps): ReactNode {
  const t = useTexts(texts);
  return (
    <SiteSelect
      label={undefined}
      aria-label={t('site')}
      placeholder={t('allSites')}
      clearable
      organizationId={organizationId}
      value={list.filters.siteId}
      onChange={(siteId) => list.setFilters({ siteId })}
    />
  );
}

export function TypeFilter({ list }: { list: Filters<'typeId'> }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const types = useApi(equipmentTypes.list, { query: { pageSize: MAX_PAGE_SIZE } }).data?.items;
  const options = (types ?? []).map(({ id, name, nameEn }) => ({
    value: id,
    label: typeNameIn(language, { type: name, typeEn: nameEn }) ?? name,
  }));
  return (
    <FilterSelect
      list={list}
      name="typeId"
      label={t('type')}
      all={t('allTypes')}
      options={options}
    />
  );
}

export function StateFilter({ list }: { list: Filters<'state'> }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  return (
    <FilterSelect
      list={list}
      name="state"
      label={t('status')}
      all={t('allStatuses')}
      options={EQUIPMENT_STATES.map((value) => ({
        value,
        label: EQUIPMENT_STATE_LABELS[value][language],
      }))}
    />
  );
}
