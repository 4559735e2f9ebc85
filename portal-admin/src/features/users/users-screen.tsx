import type { Account } from '@mihenk/shared/contracts/account-fields';
import { customers } from '@mihenk/shared/contracts/customers';
import { users } from '@mihenk/shared/contracts/users';
import { STAFF_ROLES } from '@mihenk/shared/permissions';
import { IconPencil, IconUserShield } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { useAccountActions } from '../../ui/accounts/account-actions';
import { ActiveFilter, useAccountColumns } from '../../ui/accounts/account-columns';
import { CreateButton } from '../../ui/create-button';
import { openDialog } from '../../ui/dialog/dialogs';
import { FilterSelect, SearchBox } from '../../ui/list/filters';
import { ListView } from '../../ui/list/list-view';
import { RowMenu } from '../../ui/list/row-menu';
import { useList } from '../../ui/list/use-list';
import { Page } from '../../ui/page';
import { UrlTabs } from '../../ui/url-tabs';
import { texts } from './texts';
import { UserForm } from './user-form';

function StaffList(): ReactNode {
  const t = useTexts(texts);
  const list = useList(users.list);
  const { person, phone, state, lastLogin } = useAccountColumns();
  const actionsFor = useAccountActions();
  const roles = STAFF_ROLES.map((value) => ({ value, label: t(`role.${value}`) }));

  function edit(user: Account): void {
    openDialog({
      title: t('editTitle'),
      wide: true,
      render: (close) => <UserForm user={user} onDone={close} />,
    });
  }

  return (
    <ListView
      list={list}
      label={t('title')}
      filters={
        <>
          <SearchBox list={list} placeholder={t('searchHint')} />
          <FilterSelect
            list={list}
            name="role"
            label={t('role')}
            all={t('allRoles')}
            options={roles}
          />
          <ActiveFilter list={list} />
        </>
      }
      empty={{ icon: IconUserShield, title: t('none') }}
      columns={[
        person,
        { header: t('role'), compact: true, cell: ({ role }) => t(`role.${role}`) },
        phone,
        state,
        lastLogin,
      ]}
      actions={(user) => (
        <RowMenu
          name={user.fullName}
          actions={[
            { label: t('edit'), icon: IconPencil, run: () => edit(user) },
            ...actionsFor(user),
          ]}
        />
      )}
    />
  );
}

export function UsersScreen({ registrations }: { registrations: ReactNode }): ReactNode {
  const t = useTexts(texts);
  const pending = useApi(customers.counts).data?.pending;
  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <CreateButton title={t('new')} wide render={(close) => <UserForm onDone={close} />} />
      }
    >
      <UrlTabs
        initial="staff"
        tabs={[
          {
            value: 'registrations',
            label: t('registrations'),
            count: pending,
            content: registrations,
          },
          { value: 'staff', label: t('staff'), content: <StaffList /> },
        ]}
      />
    </Page>
  );
}
