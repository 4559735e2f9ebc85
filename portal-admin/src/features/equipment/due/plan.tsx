import type { Equipment } from '@mihenk/shared/contracts/equipment';
import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { planning, type DueItem } from '@mihenk/shared/contracts/planning';
import { projects } from '@mihenk/shared/contracts/projects';
import type { ReactNode } from 'react';
import { useApi } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { Loaded } from '../../../ui/loaded';
import { Notice } from '../../../ui/notice';
import { PlanForm } from './plan-form';
import { texts } from './texts';

/** Read when the dialog opens and not again, since the form starts from it. */
const ONCE = { staleTime: 'static', gcTime: 0 } as const;

interface PlanProps {
  items: DueItem[];
  organizationName: string;
  onDone: () => void;
}

/** Proposes the year's project of inspections, which the first job of the year creates. */
export function Plan({ items, ...props }: PlanProps): ReactNode {
  const t = useTexts(texts);
  const name = t('projectTitle', { year: String(new Date().getFullYear()) });
  const organizationId = items[0]?.organizationId ?? '';
  const query = { organizationId, status: 'active', q: name } as const;
  const found = useApi(projects.list, { query }, ONCE);
  const free = items.filter(({ job, state }) => !job && state !== 'retired');

  if (items.some((item) => item.organizationId !== organizationId))
    return <Notice tone="warning">{t('oneOrganization')}</Notice>;
  if (free.length === 0) return <Notice tone="info">{t('nothingToPlan')}</Notice>;
  return (
    <Loaded query={found}>
      {(page) => (
        <PlanForm
          {...props}
          items={free}
          leftOut={items.length - free.length}
          organizationId={organizationId}
          project={{ name, id: page.items.find((project) => project.name === name)?.id }}
        />
      )}
    </Loaded>
  );
}

/** For items of the register, which does not know which of them have a job. */
export function PlanFromRegister(props: { items: Equipment[]; onDone: () => void }): ReactNode {
  const ids = props.items.map(({ id }) => id).join();
  const found = useApi(planning.items, { query: { ids, pageSize: MAX_PAGE_SIZE } }, ONCE);
  const organizationName = props.items[0]?.organizationName ?? '';
  return (
    <Loaded query={found}>
      {({ items }) => (
        <Plan items={items} organizationName={organizationName} onDone={props.onDone} />
      )}
    </Loaded>
  );
}
