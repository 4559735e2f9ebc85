import { organizations, type Organization } from '@mihenk/shared/contracts/organizations';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../../ui/dialog/confirm';
import { openDialog } from '../../ui/dialog/dialogs';
import type { RowAction } from '../../ui/list/row-menu';
import { OrganizationForm } from './organization-form';
import { texts } from './texts';

export function useOrganizationActions(
  onDeleted?: () => void,
): (organization: Organization) => Record<'edit' | 'remove', RowAction> {
  const t = useTexts(texts);
  return (organization) => ({
    edit: {
      label: t('edit'),
      icon: IconPencil,
      run: () =>
        openDialog({
          title: t('editTitle'),
          wide: true,
          render: (close) => <OrganizationForm organization={organization} onDone={close} />,
        }),
    },
    remove: {
      label: t('delete'),
      icon: IconTrash,
      danger: true,
      run: () =>
        confirm({
          title: t('deleteTitle'),
          text: t('deleteText', { name: organization.name }),
          action: t('delete'),
          danger: true,
          run: () =>
            send(organizations.remove, { params: { id: organization.id } }).then(onDeleted),
          done: t('deleted'),
        }),
    },
  });
}
