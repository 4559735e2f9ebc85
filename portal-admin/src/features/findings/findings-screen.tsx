import { findings } from '@mihenk/shared/contracts/findings';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { FindingsOverview } from '../../ui/findings/findings-overview';
import { StaffFindings } from '../../ui/findings/staff/staff-findings';
import { useList } from '../../ui/list/use-list';
import { OrganizationFilter } from '../../ui/organization-select';
import { Page } from '../../ui/page';
import { texts } from './texts';

const STATES = ['answered', 'overdue', 'open', 'closed'] as const;

export default function FindingsScreen(): ReactNode {
  const t = useTexts(texts);
  const list = useList(findings.list);
  return (
    <Page title={t('title')} description={t('description')}>
      <FindingsOverview
        list={list}
        states={STATES.map((state) => [state, t(state)])}
        emptyText={t('empty')}
        moreFilters={<OrganizationFilter list={list} />}
      >
        {(items) => <StaffFindings items={items} />}
      </FindingsOverview>
    </Page>
  );
}
