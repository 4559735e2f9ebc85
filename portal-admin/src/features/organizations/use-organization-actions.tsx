import { organizations, type Organization } from '@mihenk/shared/contracts/organizations';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { useRecordActions } from '../../ui/list/record-actions';
import type { RowAction } from '../../ui/list/row-menu';
import { OrganizationForm } from './organization-form';
import { texts } from './texts';

export function useOrganizationActions(
  onDeleted?: () => void,
): (organization: Organization) => Record<'edit' | 'remove', RowAction> {
  const t = useTexts(texts);
  const { editing, deleting } = useRecordActions();
  return (organization) => ({
    edit: editing({
      title: t('editTitle'),
      wide: true,
      render: (close) => <OrganizationForm organization={organization} onDone={close} />,
    }),
    remove: deleting({
      title: t('deleteTitle'),
      text: t('deleteText', { name: organization.name }),
      run: () => send(organizations.remove, { params: { id: organization.id } }).then(onDeleted),
      done: t('deleted'),
    }),
  });
}
