import type { Account } from '@mihenk/shared/contracts/account-fields';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { useAccountActions } from '../../ui/accounts/account-actions';
import { openDialog } from '../../ui/dialog/dialogs';
import { RowMenu } from '../../ui/list/row-menu';
import { EditForm } from './edit-form';
import { texts } from './texts';

export function CustomerMenu({ customer }: { customer: Account }): ReactNode {
  const t = useTexts(texts);
  const actionsFor = useAccountActions();
  const edit = (): void =>
    openDialog({
      title: t('editTitle'),
      wide: true,
      render: (close) => <EditForm customer={customer} onDone={close} />,
    });
  return (
    <RowMenu
      name={customer.fullName}
      actions={[{ label: t('edit'), icon: IconPencil, run: edit }, ...actionsFor(customer)]}
    />
  );
}
