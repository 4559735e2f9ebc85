import { Button } from '@mantine/core';
import { colleagues, type Colleague } from '@mihenk/shared/contracts/colleagues';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { CreateButton } from '../../ui/create-button';
import { confirm } from '../../ui/dialog/confirm';
import { SearchBox } from '../../ui/list/filters';
import { ListView } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { Page } from '../../ui/page';
import { AccountState, Person } from '../../ui/person';
import { InviteForm } from './invite-form';
import { texts } from './texts';

export default function ColleaguesScreen(): ReactNode {
  const t = useTexts(texts);
  const { date } = useFormat();
  const list = useList(colleagues.list);

  function remove({ id, fullName: name, email }: Colleague): void {
    confirm({
      title: t('removeTitle'),
      text: t('removeText', { name, email }),
      action: t('remove'),
      danger: true,
      run: () => send(colleagues.remove, { params: { id } }),
      done: t('removed', { name }),
    });
  }

  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <CreateButton title={t('invite')} render={(close) => <InviteForm onDone={close} />} />
      }
    >
      <ListView
        list={list}
        label={t('title')}
        filters={<SearchBox list={list} placeholder={t('searchHint')} />}
        empty={{ icon: IconUsers, title: t('none') }}
        columns={[
          { header: t('fullName'), cell: (person) => <Person person={person} /> },
          { header: t('status'), cell: (person) => <AccountState person={person} /> },
          { header: t('createdAt'), compact: true, cell: ({ createdAt }) => date(createdAt) },
        ]}
        actions={(person) =>
          !person.isLead && (
            <Button
              size="xs"
              variant="default"
              aria-label={t('removeNamed', { name: person.fullName })}
              onClick={() => remove(person)}
            >
              {t('remove')}
            </Button>
          )
        }
      />
    </Page>
  );
}
