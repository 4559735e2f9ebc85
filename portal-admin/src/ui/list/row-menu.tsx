import { ActionIcon, Menu } from '@mantine/core';
import { IconDots, type TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';

export interface RowAction {
  label: string;
  icon: TablerIcon;
  danger?: boolean;
  run: () => void;
}

/** An action that does not apply is passed as `false`. */
export function RowMenu({
  name,
  actions,
}: {
  name: string;
  actions: (RowAction | false)[];
}): ReactNode {
  const t = useTexts();
  const offered = actions.filter((action) => action !== false);
  if (offered.length === 0) return null;
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size={30} aria-label={t('actionsFor', { name })}>
          <IconDots size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown miw={180}>
        {offered.map(({ label, icon: Icon, danger, run }) => (
          <Menu.Item
            key={label}
            color={danger ? 'red' : undefined}
            leftSection={<Icon size={16} stroke={1.6} />}
            onClick={run}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
