import { Button } from '@mantine/core';
import type { Account } from '@mihenk/shared/contracts/account-fields';
import { customers } from '@mihenk/shared/contracts/customers';
import { IconUserCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { useAccountColumns } from '../../ui/accounts/account-columns';
import { confirm } from '../../ui/dialog/confirm';
import { openDialog } from '../../ui/dialog/dialogs';
import { SearchBox } from '../../ui/list/filters';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { AddressBadge, Approval } from './approval';
import { CustomerMenu } from './customer-menu';
import { texts } from './texts';

export function PendingCustomers(): ReactNode {
  const t = useTexts(texts);
  const { date } = useFormat();
  const list = useList(customers.list, { fixed: { status: 'pending' } });
  const { person, phone } = useAccountColumns();

  function approve(customer: Account): void {
    openDialog({
      title: t('approveTitle'),
      render: (close) => <Approval customer={customer} onDone={close} />,
    });
  }

  function reject({ id, fullName, email }: Account): void {
    confirm({
      title: t('rejectTitle'),
      text: t('rejectText', { name: fullName, email }),
      action: t('reject'),
      danger: true,
      run: () => send(customers.reject, { params: { id } }),
      done: t('rejected'),
    });
  }

  return (
    <ListView
      list={list}
      label={t('pending')}
      filters={<SearchBox list={list} placeholder={t('searchHint')} />}
      empty={{ icon: IconUserCheck, title: t('nonePending'), text: t('nonePendingText') }}
      columns={[
        person,
        { header: t('statedCompany'), cell: (customer) => customer.companyName },
        phone,
        { header: t('address'), cell: (customer) => <AddressBadge customer={customer} /> },
        { header: t('registeredAt'), compact: true, cell: (customer) => date(customer.createdAt) },
      ]}
      actions={(customer) => (
        <>
          <Button size="xs" onClick={() => approve(customer)}>
            {t('approve')}
          </Button>
          <Button size="xs" variant="default" onClick={() => reject(customer)}>
            {t('reject')}
          </Button>
          <CustomerMenu customer={customer} />
        </>
      )}
    />
  );
}
