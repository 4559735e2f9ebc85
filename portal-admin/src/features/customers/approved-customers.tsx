import { customers } from '@mihenk/shared/contracts/customers';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { ActiveFilter, useAccountColumns } from '../../ui/accounts/account-columns';
import { SearchBox } from '../../ui/list/filters';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { OrganizationFilter } from '../../ui/organization-select';
import { CustomerMenu } from './customer-menu';
import { texts } from './texts';

export function ApprovedCustomers(): ReactNode {
  const t = useTexts(texts);
  const list = useList(customers.list, { fixed: { status: 'approved' } });
  const { person, phone, state, lastLogin } = useAccountColumns();
  return (
    <ListView
      list={list}
      label={t('approved')}
      filters={
        <>
          <SearchBox list={list} placeholder={t('searchHint')} />
          <OrganizationFilter list={list} />
          <ActiveFilter list={list} />
        </>
      }
      empty={{ icon: IconUsers, title: t('noneApproved'), text: t('noneApprovedText') }}
      columns={[
        person,
        { header: t('organization'), cell: (customer) => customer.organizationName },
        phone,
        state,
        lastLogin,
      ]}
      actions={(customer) => <CustomerMenu customer={customer} />}
    />
  );
}
