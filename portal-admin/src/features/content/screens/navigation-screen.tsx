import { ActionIcon } from '@mantine/core';
import { menuItems } from '@mihenk/shared/content/lists/menu-items';
import { moveMenuItem, type EditedRecord } from '@mihenk/shared/contracts/content';
import { IconArrowDown, IconArrowUp, IconMenu2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import type { List } from '../../../ui/list/use-list';
import { notifyFailure } from '../../../ui/notify';
import { ListScreen } from '../list-screen';
import { useWords } from '../list-spec';
import { texts } from '../texts';

type MenuItem = EditedRecord<typeof menuItems>;

const ARROWS = { up: IconArrowUp, down: IconArrowDown };

function MoveButtons({ item, list }: { item: MenuItem; list: List<MenuItem> }): ReactNode {
  const t = useTexts(texts);
  // A filter hides the neighbours that an item would change places with.
  if (!list.query.data || list.isFiltered) return null;
  const { items, page, pageSize, total } = list.query.data;
  const place = (page - 1) * pageSize + items.indexOf(item) + 1;
  const atEnd = { up: place === 1, down: place === total };

  function move(direction: 'up' | 'down'): void {
    if (atEnd[direction]) return;
    send(moveMenuItem, { params: { id: item.id }, body: { direction } }).catch(notifyFailure);
  }

  return (
    <ActionIcon.Group orientation="vertical">
      {(['up', 'down'] as const).map((direction) => {
        const Arrow = ARROWS[direction];
        return (
          // Not `disabled`, which would drop the focus as the item arrives at the end.
          <ActionIcon
            key={direction}
            variant="default"
            aria-label={t(`move.${direction}`, { name: item.name })}
            aria-disabled={atEnd[direction]}
            data-disabled={atEnd[direction] || undefined}
            onClick={() => move(direction)}
          >
            <Arrow size={16} />
          </ActionIcon>
        );
      })}
    </ActionIcon.Group>
  );
}

export default function NavigationScreen(): ReactNode {
  const t = useTexts(texts);
  return (
    <ListScreen
      descriptor={menuItems}
      words={useWords('navigation')}
      icon={IconMenu2}
      defaults={{ order: null }}
      toggle={[t('show'), t('hide')]}
      leading={(item, list) => <MoveButtons item={item} list={list} />}
      facts={({ href }) => [href]}
    />
  );
}
