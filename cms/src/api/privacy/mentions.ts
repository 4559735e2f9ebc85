import { fold } from '@mihenk/shared/text/fold';
import { db } from '../../db/database';
import { namesAddress, withoutAddress } from './address-pattern';
import { mailMentions, type Mention } from './mail-mentions';

/** The free texts into which anyone may have typed somebody else's address, by table. */
const FREE_TEXTS: Record<string, { key?: string[]; texts: string[] }> = {
  requests: {
    texts: ['name', 'company_name', 'subject', 'message', 'additional_notes', 'search_text'],
  },
  request_entries: { key: ['id', 'request_id'], texts: ['text'] },
  chats: { texts: ['name', 'last_text', 'search_text'] },
  chat_messages: { key: ['chat_id', 'number'], texts: ['text'] },
  saved_replies: { texts: ['text', 'search_text'] },
  organizations: { texts: ['address', 'details_search_text'] },
  sites: { texts: ['address', 'search_text'] },
  contacts: { texts: ['position', 'search_text'] },
  projects: { texts: ['name', 'description', 'search_text'] },
  jobs: { texts: ['title', 'description', 'notes', 'search_text'] },
  findings: { texts: ['text', 'search_text'] },
  finding_entries: { texts: ['note'] },
};

type Row = Mention['key'];

function without(email: string, column: string, text: string | null | undefined): string[][] {
  const address = column.endsWith('search_text') ? fold(email) : email;
  if (!text || !namesAddress(text, address)) return [];
  return [[column, withoutAddress(text, address)]];
}

/** Reads each of those tables whole, which an action as rare as this one can afford. */
export async function findMentions(email: string): Promise<Mention[]> {
  // Only a sieve. It leaves open `i` and all but ASCII, whose case the databases change differently.
  const sieve = `%${email.replace(/[^a-hj-z0-9@.]+/g, '%')}%`;
  const mentions: Mention[] = [];
  for (const [table, { key = ['id'], texts }] of Object.entries(FREE_TEXTS)) {
    const query = db()(table).select([...key, ...texts]);
    for (const column of texts) query.orWhereRaw('lower(??) like ?', [column, sieve]);
    const rows: Row[] = await query;
    for (const row of rows) {
      const cleaned = texts.flatMap((column) => without(email, column, row[column]));
      if (cleaned.length === 0) continue;
      mentions.push({
        table,
        key: Object.fromEntries(key.map((column) => [column, row[column] ?? null])),
        cleaned: Object.fromEntries(cleaned) as Row,
      });
    }
  }
  return [...mentions, ...(await mailMentions(email))];
}

export async function eraseMentions(email: string): Promise<void> {
  for (const { table, key, cleaned } of await findMentions(email))
    await db()(table).where(key).update(cleaned);
}
