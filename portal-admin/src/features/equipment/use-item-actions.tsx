import { equipment, type Equipment } from '@mihenk/shared/contracts/equipment';
import type { EquipmentStatus } from '@mihenk/shared/equipment/state';
import { IconArchive, IconArchiveOff, IconQrcode } from '@tabler/icons-react';
import { useNavigate } from 'react-router-dom';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../../ui/dialog/confirm';
import { useRecordActions } from '../../ui/list/record-actions';
import type { RowAction } from '../../ui/list/row-menu';
import { report } from '../../ui/notify';
import { ItemForm } from './item-form';
import { labelsPath } from './labels/labels-path';
import { texts } from './texts';

type Actions = Record<'edit' | 'label' | 'status' | 'remove', RowAction>;

export function useItemActions(item: Equipment, onDeleted?: () => void): Actions {
  const t = useTexts(texts);
  const { editing, deleting } = useRecordActions();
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
    edit: editing({
      title: t('editTitle'),
      wide: true,
      render: (close) => <ItemForm item={item} onDone={close} />,
    }),
    label: {
      label: t('printLabel'),
      icon: IconQrcode,
      run: () => navigate(labelsPath({ ids: id })),
    },
    status: item.status === 'retired' ? restore : retire,
    remove: deleting({
      title: t('deleteTitle'),
      text: t('deleteText', { name }),
      run: () => send(equipment.remove, { params: { id } }).then(onDeleted),
      done: t('deleted'),
    }),
  };
}
