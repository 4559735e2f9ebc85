import type { Chat, ChatCounts, chats } from '@mihenk/shared/contracts/chats';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import type { Knex } from 'knex';
import { table } from '../../../db/database';
import { countOf, pageOfRows, whereGiven, whereSearch } from '../../../db/listing';
import { presentChat } from '../chats';
import { visitorsOnline } from '../hub';

function whereUnanswered(query: Knex.QueryBuilder): void {
  query
    .where({ state: 'open' })
    .where((any) => any.where({ last_sender: 'user' }).orWhereNull('last_sender'));
}

export function listChats(query: Received<typeof chats.list, 'query'>): Promise<Page<Chat>> {
  const { state, unread, unanswered, q } = query;
  const rows = table('chats').orderBy('active_at', 'desc').orderBy('id', 'desc');
  whereGiven(rows, { state });
  if (unread !== undefined) rows.where('unread_count', unread ? '>' : '=', 0);
  if (unanswered) whereUnanswered(rows);
  if (unanswered === false)
    rows.where((any) => any.where({ state: 'closed' }).orWhere({ last_sender: 'admin' }));
  whereSearch(rows, ['search_text'], q);
  return pageOfRows(rows, query, presentChat);
}

export async function countChats(): Promise<ChatCounts> {
  const [unread]: { sum: number | string | null }[] = await table('chats')
    .where('unread_count', '>', 0)
    .sum({ sum: 'unread_count' });
  return {
    total: await countOf(table('chats')),
    open: await countOf(table('chats').where({ state: 'open' })),
    unanswered: await countOf(table('chats').where(whereUnanswered)),
    online: visitorsOnline.count,
    unread: Number(unread?.sum ?? 0),
  };
}
