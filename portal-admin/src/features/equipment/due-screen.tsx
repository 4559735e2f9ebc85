import { planning, type DuePeriods } from '@mihenk/shared/contracts/planning';
import { IconCalendarDue } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Columns } from '../../ui/columns';
import { ItemSearch, TypeFilter } from '../../ui/equipment/item-filters';
import { FilterSelect } from '../../ui/list/filters';
import { ListFrame } from '../../ui/list/list-view';
import { useFilters, useList } from '../../ui/list/use-list';
import { Loaded } from '../../ui/loaded';
import { OrganizationFilter } from '../../ui/organization-select';
import { Page } from '../../ui/page';
import { PeriodLinks } from './due/period-links';
import { PlanBar } from './due/plan-bar';
import { SiteGroup } from './due/site-group';
import { texts } from './due/texts';
import { usePeriodName } from './due/use-period-name';
import { usePlanSelection } from './due/use-plan-selection';

interface DueListProps {
  periods: DuePeriods['items'];
  filters: Record<string, string>;
}

function DueList({ periods, filters }: DueListProps): ReactNode {
  const t = useTexts(texts);
  const nameOf = usePeriodName();
  const [search] = useSearchParams();
  // Chosen once, or planning the last item of a period would turn the page under the user.
  const [first] = useState(periods.find(({ total }) => total > 0)?.period ?? 'overdue');
  const period = periods.find((each) => each.period === search.get('period'))?.period ?? first;
  const list = useList(planning.groups, { fixed: { period } });
  const selection = usePlanSelection(list.query.data?.items ?? []);

  return (
    <Columns
      sideFirst
      side={
        <Card flush>
          <PeriodLinks layout="column" periods={periods} chosen={period} filters={filters} />
        </Card>
      }
    >
      <ListFrame
        list={list}
        title={nameOf(period)}
        filters={
          <>
            <ItemSearch list={list} />
            <OrganizationFilter list={list} />
            <TypeFilter list={list} />
            <FilterSelect
              list={list}
              name="planned"
              label={t('planning')}
              all={t('plannedOrNot')}
              options={[
                { value: 'false', label: t('onlyUnplanned') },
                { value: 'true', label: t('onlyPlanned') },
              ]}
            />
          </>
        }
        empty={{ icon: IconCalendarDue, title: t('nothing') }}
      >
        {(groups) =>
          groups.map((group) => (
            <SiteGroup
              key={`${group.organizationId} ${group.siteId}`}
              group={group}
              selection={selection}
            />
          ))
        }
      </ListFrame>
      <PlanBar selection={selection} />
    </Columns>
  );
}

export default function DueScreen(): ReactNode {
  const t = useTexts(texts);
  const { filters } = useFilters(planning.periods);
  const query = useApi(planning.periods, { query: filters }, { placeholderData: keepPreviousData });
  return (
    <Page title={t('title')} description={t('description')}>
      <Loaded query={query}>{({ items }) => <DueList periods={items} filters={filters} />}</Loaded>
    </Page>
  );
}
