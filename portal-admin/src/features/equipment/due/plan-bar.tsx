import { Button, Group } from '@mantine/core';
import { MAX_SELECTED_ITEMS } from '@mihenk/shared/contracts/equipment-fields';
import { IconCalendarPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../../locales/use-texts';
import { openDialog } from '../../../ui/dialog/dialogs';
import { TwoLines } from '../../../ui/list/data-table';
import classes from './due.module.css';
import { Plan } from './plan';
import { texts } from './texts';
import type { PlanSelection } from './use-plan-selection';

export function PlanBar({ selection }: { selection: PlanSelection }): ReactNode {
  const t = useTexts(texts);
  const { chosen, organizationName, clear } = selection;
  const count = chosen.length;
  if (count === 0) return null;
  const plan = (): void =>
    openDialog({
      title: t('plan'),
      wide: true,
      render: (close) => (
        <Plan
          items={chosen}
          organizationName={organizationName}
          onDone={() => {
            clear();
            close();
          }}
        />
      ),
    });
  return (
    <div className={classes.bar}>
      <div role="status">
        <TwoLines below={t(count < MAX_SELECTED_ITEMS ? 'oneOrganization' : 'full')}>
          <strong>{t('selected', { count })}</strong> {organizationName}
        </TwoLines>
      </div>
      <Group gap="xs">
        <Button variant="default" onClick={clear}>
          {t('clearChoice')}
        </Button>
        <Button leftSection={<IconCalendarPlus size={16} />} onClick={plan}>
          {t('plan')}
        </Button>
      </Group>
    </div>
  );
}
