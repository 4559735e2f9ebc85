import { Anchor } from '@mantine/core';
import { contacts, type Contact } from '@mihenk/shared/contracts/contacts';
import { IconAddressBook, IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { readablePhone } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { AddButton } from '../../ui/add-button';
import { confirm } from '../../ui/dialog/confirm';
import { openDialog } from '../../ui/dialog/dialogs';
import { TwoLines } from '../../ui/list/data-table';
import { ListView } from '../../ui/list/list-view';
import { RowMenu } from '../../ui/list/row-menu';
import { useList } from '../../ui/list/use-list';
import { cardOf, type Owner } from './card-list';
import { ContactForm } from './contact-form';
import { texts } from './texts';

function ContactMenu({ contact }: { contact: Contact }): ReactNode {
  const t = useTexts(texts);
  const edit = (): void =>
    openDialog({
      title: t('editContact'),
      wide: true,
      render: (close) => (
        <ContactForm organizationId={contact.organizationId} contact={contact} onDone={close} />
      ),
    });
  const remove = (): void =>
    confirm({
      title: t('deleteContact'),
      text: t('deleteContactText', { name: contact.fullName }),
      action: t('delete'),
      danger: true,
      run: () => send(contacts.remove, { params: { id: contact.id } }),
      done: t('contactDeleted'),
    });
  return (
    <RowMenu
      name={contact.fullName}
      actions={[
        { label: t('edit'), icon: IconPencil, run: edit },
        { label: t('delete'), icon: IconTrash, danger: true, run: remove },
      ]}
    />
  );
}

function Reach({ fullName, position, email, phone }: Contact): ReactNode {
  const link = { size: 'xs', fw: 400, display: 'block', py: 3, w: 'fit-content' };
  return (
    <div>
      <TwoLines below={position}>{fullName}</TwoLines>
      {email && (
        <Anchor {...link} href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>
          {email}
        </Anchor>
      )}
      {phone && (
        <Anchor {...link} href={`tel:${phone}`}>
          {readablePhone(phone)}
        </Anchor>
      )}
    </div>
  );
}

export function Contacts({ organizationId }: Owner): ReactNode {
  const t = useTexts(texts);
  const list = useList(contacts.list, cardOf(organizationId));
  return (
    <ListView
      list={list}
      label={t('contacts')}
      titled
      aside={
        <AddButton
          title={t('newContact')}
          wide
          render={(close) => <ContactForm organizationId={organizationId} onDone={close} />}
        />
      }
      empty={{ icon: IconAddressBook, title: t('noContacts') }}
      columns={[{ header: t('fullName'), cell: (contact) => <Reach {...contact} /> }]}
      actions={(contact) => <ContactMenu contact={contact} />}
    />
  );
}
