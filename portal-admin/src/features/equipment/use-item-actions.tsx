import { equipment, type Equipment } from '@mihenk/shared/contracts/equipment';
import type { EquipmentStatus } from '@mihenk/shared/equipment/state';
import {
  IconArchive,
  IconArchiveOff,
  IconPencil,
  IconQrcode,
  IconTrash,
} from '@tabler/icons-react';
import { useNavigate } from 'react-router-dom';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../../ui/dialog/confirm';
import { openDialog } from '../../ui/dialog/dialogs';
import type { RowAction } from '../../ui/list/row-menu';
import { report } from '../../ui/notify';
import { ItemForm } from './item-form';
import { labelsPath } from './labels/labels-path';
import { texts } from './texts';

type Actions = Record<'edit' | 'label' | 'status' | 'remove', RowAction>;

export function useItemActions(item: Equipment, onDeleted?: () => void): Actions {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const { id, name } = item;
  const setStatus = (status: EquipmentStatus): Promise<Equipment> =>
    send(equipment.update, { params: { id }, body: { status } });

  const retire: RowAction = {
    label: t('retire'),
    icon: IconArchive,
    run: () =>
      confirm({
        title: t('retireTitle'),
        text: t('retireText', { name }),
        action: t('retire'),
        run: () => setStatus('retired'),
        done: t('retired'),
      }),
  };
  const restore: RowAction = {
    label: t('restore'),
    icon: IconArchiveOff,
    run: () => report(setStatus('in-service'), t('restored')),
  };
  return {
    edit: {
      label: t('edit'),
      icon: IconPencil,
      run: () =>
        openDialog({
          title: t('editTitle'),
          wide: true,
          render: (close) => <ItemForm item={item} onDone={close} />,
        }),
    },
    label: {
      label: t('printLabel'),
      icon: IconQrcode,
      run: () => navigate(labelsPath({ ids: id })),
    },
    status: item.status === 'retired' ? restore : retire,
    remove: {
      label: t('delete'),
      icon: IconTrash,
      danger: true,
      run: () =>
        confirm({
          title: t('deleteTitle'),
          text: t('deleteText', { name }),
          action: t('delete'),
          danger: true,
          run: () => send(equipment.remove, { params: { id } }).then(onDeleted),
          done: t('deleted'),
        }),
    },
  };
}
