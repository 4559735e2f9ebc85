import type { Account } from '@mihenk/shared/contracts/account-fields';
import { customers } from '@mihenk/shared/contracts/customers';
import { isStaff } from '@mihenk/shared/permissions';
import { users } from '@mihenk/shared/contracts/users';
import {
  IconLink,
  IconShieldOff,
  IconTrash,
  IconUserCheck,
  IconUserOff,
} from '@tabler/icons-react';
import { send } from '../../api/queries';
import { useCan } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../dialog/confirm';
import type { RowAction } from '../list/row-menu';
import { notifyFailure, report } from '../notify';
import { useShowAccessLink } from './access-link';
import { texts } from './texts';

/** What can be done to an account, which is the same for customers and staff. */
export function useAccountActions(): (account: Account) => (RowAction | false)[] {
  const t = useTexts(texts);
  const showLink = useShowAccessLink();
  const mayResetTwoFactor = useCan('users.manage');

  return (account) => {
    const staff = isStaff(account.role);
    const routes = staff ? users : customers;
    const params = { id: account.id };
    const who = { name: account.fullName, email: account.email };
    const setActive = (isActive: boolean): Promise<Account> =>
      send(routes.update, { params, body: { isActive, updatedAt: account.updatedAt } });

    return [
      account.isActive && {
        label: t(account.isInvited ? 'resendInvitation' : 'link.reset'),
        icon: IconLink,
        run: () =>
          void send(routes.sendAccessLink, { params }).then(
            (link) => showLink(account, link),
            notifyFailure,
          ),
      },
      account.twoFactorEnabled &&
        mayResetTwoFactor && {
          label: t('resetTwoFactor'),
          icon: IconShieldOff,
          run: () =>
            confirm({
              title: t('resetTwoFactor'),
              text: t('resetTwoFactorText', who),
              action: t('resetTwoFactor'),
              danger: true,
              run: () => send(routes.resetTwoFactor, { params }),
              done: t('twoFactorReset'),
            }),
        },
      account.isActive && {
        label: t('deactivate'),
        icon: IconUserOff,
        run: () =>
          confirm({
            title: t('deactivateTitle'),
            text: t('deactivateText', who),
            action: t('deactivate'),
            run: () => setActive(false),
            done: t('deactivated', who),
          }),
      },
      !account.isActive &&
        account.isApproved && {
          label: t('activate'),
          icon: IconUserCheck,
          run: () => report(setActive(true), t('activated', who)),
        },
      {
        label: t('delete'),
        icon: IconTrash,
        danger: true,
        run: () =>
          confirm({
            title: t('deleteTitle'),
            text: t(staff ? 'deleteUser' : 'deleteCustomer', who),
            action: t('delete'),
            danger: true,
            run: () => send(routes.remove, { params }),
            done: t('deleted', who),
          }),
      },
    ];
  };
}
