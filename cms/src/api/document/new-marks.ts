import { isStaff } from '@mihenk/shared/permissions';
import type { Knex } from 'knex';
import { db } from '../../db/database';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';

const NEW = `(documents.status = 'final' and not exists (
  select 1 from document_reads
  where account_id = ? and document_id = documents.id and revision = documents.released_revision))`;

function hasMarks(actor: Actor): boolean {
  return !isStaff(actor.role) && !actor.isViewing;
}

/** A final document is new to each customer until they open its latest released revision. */
export function isNewTo(actor: Actor): Knex.Raw {
  return hasMarks(actor) ? db().raw(NEW, [actor.id]) : db().raw('(1 = 0)');
}

export function whereNew(
  query: Knex.QueryBuilder,
  actor: Actor,
  isNew: boolean,
): Knex.QueryBuilder {
  return query.whereRaw(isNew ? '?' : 'not ?', [isNewTo(actor)]);
}

/** Without ids, all that are new. */
export async function markSeen(actor: Actor, ids?: readonly string[]): Promise<void> {
  if (!hasMarks(actor)) return;
  const seen = visibleTo(actor, 'documents')
    .select(db().raw('?', [actor.id]), 'documents.id', 'documents.released_revision')
    .orderBy('documents.id');
  if (ids) seen.whereIn('documents.id', ids);
  else whereNew(seen, actor, true);
  await db().raw(
    `insert into document_reads (account_id, document_id, revision) select * from ? as seen where true
    on conflict (account_id, document_id) do update set revision = excluded.revision`,
    [seen],
  );
}
