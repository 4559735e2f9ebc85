import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { savedReplies, type SavedReply } from '@mihenk/shared/contracts/chats';
import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { matchesSearch } from '@mihenk/shared/text/fold';
import { IconBolt, IconPencil, IconPlus, IconSearch, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { send, useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { confirm } from '../../ui/dialog/confirm';
import { openDialog } from '../../ui/dialog/dialogs';
import { RowMenu } from '../../ui/list/row-menu';
import { Loaded } from '../../ui/loaded';
import { Message } from '../../ui/message';
import classes from './chat.module.css';
import { SavedReplyForm } from './saved-reply-form';
import { texts } from './texts';

type OnPick = (text: string) => void;

function SavedReplies({ onPick }: { onPick: OnPick | undefined }): ReactNode {
  const t = useTexts(texts);
  const [typed, setTyped] = useState('');
  // They all fit one page, so Enter never picks from the results of an earlier keystroke.
  const query = useApi(savedReplies.list, { query: { pageSize: MAX_PAGE_SIZE } });
  const found =
    query.data?.items.filter(({ title, text }) => matchesSearch(typed, [title, text])) ?? [];

  function edit(reply?: SavedReply): void {
    openDialog({
      title: t(reply ? 'editReply' : 'newReply'),
      render: (close) => <SavedReplyForm reply={reply} onDone={close} />,
    });
  }

  function remove({ id, title }: SavedReply): void {
    confirm({
      title: t('deleteReply'),
      text: t('deleteReplyText', { title }),
      action: t('delete'),
      danger: true,
      run: () => send(savedReplies.remove, { params: { id } }),
    });
  }

  const rowOf = (reply: SavedReply): ReactNode => (
    <li key={reply.id}>
      <button type="button" onClick={() => (onPick ? onPick(reply.text) : edit(reply))}>
        <strong>{reply.title}</strong>
        <Text component="span" size="xs" c="dimmed" lineClamp={2}>
          {reply.text}
        </Text>
      </button>
      <RowMenu
        name={reply.title}
        actions={[
          { label: t('edit'), icon: IconPencil, run: () => edit(reply) },
          { label: t('delete'), icon: IconTrash, danger: true, run: () => remove(reply) },
        ]}
      />
    </li>
  );

  return (
    <Stack gap="sm">
      <Group gap="xs">
        <TextInput
          type="search"
          flex="1 1 180px"
          data-autofocus
          aria-label={t('search')}
          placeholder={t('replySearchHint')}
          leftSection={<IconSearch size={16} />}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !found[0]) return;
            event.preventDefault();
            onPick?.(found[0].text);
          }}
        />
        <Button variant="default" leftSection={<IconPlus size={16} />} onClick={() => edit()}>
          {t('newReply')}
        </Button>
      </Group>
      <Loaded query={query}>
        {({ total }) =>
          found.length > 0 ? (
            <ul className={classes.replies}>{found.map(rowOf)}</ul>
          ) : total > 0 ? (
            <Message icon={IconSearch} title={t('noResults')} />
          ) : (
            <Message icon={IconBolt} title={t('noReplies')} text={t('noRepliesText')} />
          )
        }
      </Loaded>
    </Stack>
  );
}

/** Opens the dialog in which they are managed and, with `onPick`, chosen. */
export function useSavedReplies(): (onPick?: OnPick) => void {
  const t = useTexts(texts);
  return (onPick) =>
    openDialog({
      title: t('savedReplies'),
      wide: true,
      render: (close) => {
        const pick: OnPick = (text) => {
          close();
          onPick?.(text);
        };
        return <SavedReplies onPick={onPick && pick} />;
      },
    });
}
