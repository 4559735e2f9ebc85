import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { Document, DocumentReaders } from '@mihenk/shared/contracts/documents';
import { table } from '../../db/database';
import type { Actor } from '../../runtime/request-context';
import { activeCustomersOf } from '../account/accounts';
import { readFeatures } from '../content';
import { isMailConfigured } from '../mail/deliver-mail';
import { getDocument } from './documents';

export type ToldOf = 'release' | 'withdraw';

export interface Reader<D extends Document> {
  account: Account;
  /** Those that this person is to be told of. */
  documents: D[];
}

/** A withdrawal is also told to those who opened the report before it was narrowed to one reader. */
export async function readersOf<D extends Document>(
  documents: readonly D[],
  step: ToldOf,
): Promise<Reader<D>[]> {
  const ids = documents.map(({ id }) => id);
  const reads =
    step === 'withdraw' ? await table('document_reads').whereIn('document_id', ids) : [];
  const readers: Reader<D>[] = [];
  for (const company of new Set(documents.map(({ organizationId }) => organizationId))) {
    for (const account of await activeCustomersOf(company)) {
      const theirs = documents.filter(
        ({ id, organizationId, isPersonal, customerId }) =>
          organizationId === company &&
          (!isPersonal ||
            customerId === account.id ||
            reads.some((read) => read.document_id === id && read.account_id === account.id)),
      );
      if (theirs.length > 0) readers.push({ account, documents: theirs });
    }
  }
  return readers;
}

/** Someone may be relying on a withdrawn report, so the notifications toggle does not silence that. */
export async function isSilenced(step: ToldOf): Promise<boolean> {
  return step === 'release' && !(await readFeatures()).emailNotifications;
}

/** For the dialog that asks before the step, so that it promises only what will happen. */
export async function whoWouldBeTold(
  actor: Actor,
  ids: readonly string[],
  step: ToldOf,
): Promise<DocumentReaders> {
  const documents: Document[] = [];
  for (const id of new Set(ids)) documents.push(await getDocument(actor, id));
  const readers = await readersOf(documents, step);
  const read = new Set(readers.flatMap((reader) => reader.documents));
  const delivery = isMailConfigured() ? 'sent' : 'no_mail_server';
  return {
    mail: (await isSilenced(step)) ? 'notifications_off' : delivery,
    readers: readers.map(({ account: { id, fullName }, documents: [first] }) => ({
      id,
      fullName,
      organizationName: first?.organizationName ?? '',
    })),
    unread: documents
      .filter((document) => !read.has(document))
      .map(({ id, name, organizationName }) => ({ id, name, organizationName })),
  };
}
