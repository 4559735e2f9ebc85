import { Anchor } from '@mantine/core';
import { contacts, type Contact } from '@mihenk/shared/contracts/contacts';
import { IconAddressBook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { readablePhone } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { AddButton } from '../../ui/add-button';
import { TwoLines } from '../../ui/list/data-table';
import { ListView } from '../../ui/list/list-view';
import { useRecordActions } from '../../ui/list/record-actions';
import { RowMenu } from '../../ui/list/row-menu';
import { useList } from '../../ui/list/use-list';
import { cardOf, type Owner } from './card-list';
import { ContactForm } from './contact-form';
import { texts } from './texts';

function ContactMenu({ contact }: { contact: Contact }): ReactNode {
  const t = useTexts(texts);
  const { editing, deleting } = useRecordActions();
  const edit = editing({
    title: t('editContact'),
    wide: true,
    render: (close) => (
      <ContactForm organizationId={contact.organizationId} contact={contact} onDone={close} />
    ),
  });
  const remove = deleting({
    title: t('deleteContact'),
    text: t('deleteContactText', { name: contact.fullName }),
    run: () => send(contacts.remove, { params: { id: contact.id } }),
    done: t('contactDeleted'),
  });
  return <RowMenu name={contact.fullName} actions={[edit, remove]} />;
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
