import { findings } from '@mihenk/shared/contracts/findings';
import type { ReactNode } from 'react';
import { useTexts } from '../../../locales/use-texts';
import { FindingsOverview } from '../../../ui/findings/findings-overview';
import { useList } from '../../../ui/list/use-list';
import { Page } from '../../../ui/page';
import { LinkedDocument } from '../linked-document';
import { CustomerFindings } from './customer-findings';
import { texts } from './texts';

const STATES = ['overdue', 'open', 'answered', 'closed'] as const;

export default function FindingsScreen(): ReactNode {
  const t = useTexts(texts);
  const list = useList(findings.list);
  return (
    <Page title={t('title')} description={t('description')}>
      <LinkedDocument />
      <FindingsOverview
        list={list}
        states={STATES.map((state) => [state, t(state)])}
        emptyText={t('empty')}
      >
        {(items) => <CustomerFindings items={items} />}
      </FindingsOverview>
    </Page>
  );
}
