import type { AuditAction } from '@mihenk/shared/audit-actions';
import type { DocumentDownload } from '@mihenk/shared/contracts/documents';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import { isStaff } from '@mihenk/shared/permissions';
import { lock, table, transaction } from '../../db/database';
import { pageOfRows } from '../../db/listing';
import { fromNow, MINUTE } from '../../db/time';
import type { Actor } from '../../runtime/request-context';
import { presentAccount, withUser, type JoinedAccount } from '../account/accounts';
import { recordAudit, type AuditRow } from '../audit/record-audit';
import { findDocument, type DocumentWithRevision } from './documents';
import { markSeen } from './new-marks';

// The audit log is the one record of who fetched what.

const SITTING_MS = 30 * MINUTE;

interface Fetch {
  document: DocumentWithRevision;
  revision: number;
  kind: DocumentDownload['kind'];
}

function actionOf(kind: Fetch['kind']): AuditAction {
  return kind === 'preview' ? 'document.previewed' : 'document.downloaded';
}

function detailsOf({ details }: Pick<AuditRow, 'details'>): { revision: number; zip?: boolean } {
  return JSON.parse(details) as { revision: number; zip?: boolean };
}

export function recordFetch(actor: Actor, { document, revision, kind }: Fetch): Promise<void> {
  return transaction(async () => {
    await recordAudit(actionOf(kind), document.id, {
      revision,
      ...(kind === 'zip' && { zip: true }),
    });
    if (document.is_new && revision === document.released_revision)
      await markSeen(actor, [document.id]);
  });
}

/** A video's many ranges, or a resumed download, are one fetch, wherever the first one starts. */
export function recordFetchOnce(actor: Actor, fetch: Fetch): Promise<void> {
  const { document, revision, kind } = fetch;
  return transaction(async () => {
    await lock(`fetch ${actor.id} ${document.id}`);
    const events = await table('audit_events')
      .where({ record_id: document.id })
      .orderBy('id', 'desc')
      .limit(100);
    const since = fromNow(-SITTING_MS);
    const isRecorded = events.some(
      (event) =>
        event.actor_id === actor.id &&
        event.action === actionOf(kind) &&
        event.created_at > since &&
        detailsOf(event).revision === revision,
    );
    if (!isRecorded) await recordFetch(actor, fetch);
  });
}

export async function listDownloads(
  actor: Actor,
  id: string,
  paging: ListQuery,
): Promise<Page<DocumentDownload>> {
  await findDocument(actor, id);
  const query = table('audit_events')
    .where({ record_id: id })
    .whereIn('action', [actionOf('download'), actionOf('preview')])
    .orderBy('id', 'desc');
  const page = await pageOfRows(query, paging, (row: AuditRow) => row);
  const rows: JoinedAccount[] = await withUser().whereIn(
    'accounts.id',
    page.items.flatMap((event) => event.actor_id ?? []),
  );
  const people = new Map(rows.map((row) => [row.id, presentAccount(row)]));

  const items = page.items.map((event): DocumentDownload => {
    const { revision, zip } = detailsOf(event);
    const person = people.get(event.actor_id ?? '');
    const whole = zip ? 'zip' : 'download';
    return {
      id: String(event.id),
      revision,
      kind: event.action === actionOf('preview') ? 'preview' : whole,
      accountId: event.actor_id,
      fullName: person?.fullName ?? null,
      email: person?.email ?? null,
      isStaff: person ? isStaff(person.role) : null,
      createdAt: event.created_at,
    };
  });
  return { ...page, items };
}
