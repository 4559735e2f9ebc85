import type { Received } from '@mihenk/shared/contracts/contract';
import type { InboxRequest, RequestFilter, requests } from '@mihenk/shared/contracts/requests';
import type { Language } from '@mihenk/shared/language';
import { headlineOf } from '@mihenk/shared/request-text';
import { CONTACT_METHODS, REQUEST_KINDS, REQUEST_STATES, URGENCIES } from '@mihenk/shared/requests';
import { formatPhone } from '@mihenk/shared/text/phone';
import { countOf } from '../../../db/listing';
import type { Stream } from '../../../http/send-bytes';
import { sendSheet } from '../../../spreadsheets/send-sheet';
import type { Column } from '../../../spreadsheets/sheet';
import { recordAudit } from '../../audit/record-audit';
import { itemLines, LABELS } from '../request-facts';
import { presentInFull, type NamedRequest } from '../request-rows';
import { requestsMatching } from './list-requests';

const BATCH = 500;

/** Each batch goes on from the last row, so that a request that arrives meanwhile shifts nothing. */
async function* allMatching(filter: RequestFilter): AsyncGenerator<InboxRequest> {
  const beyond = filter.order === 'oldest' ? '>' : '<';
  let last: NamedRequest | undefined;
  do {
    const query = requestsMatching(filter).limit(BATCH);
    if (last) query.whereRaw(`(created_at, id) ${beyond} (?, ?)`, [last.created_at, last.id]);
    const rows: NamedRequest[] = await query;
    for (const row of rows) yield await presentInFull(row);
    last = rows[BATCH - 1];
  } while (last);
}

// prettier-ignore
function columnsIn(language: Language): Column<InboxRequest>[] {
  return [
    { title: LABELS.reference, width: 18, cell: (row) => row.reference },
    { title: LABELS.receivedAt, width: 18, cell: (row) => ({ time: row.createdAt }) },
    { title: LABELS.kind, width: 16, cell: (row) => REQUEST_KINDS[row.kind][language] },
    { title: LABELS.state, width: 14, cell: (row) => REQUEST_STATES[row.state][language] },
    { title: LABELS.urgency, width: 18, cell: (row) => URGENCIES[row.urgency][language] },
    { title: LABELS.owner, width: 20, cell: (row) => row.ownerName },
    { title: LABELS.company, width: 28, cell: (row) => headlineOf(row, language).company },
    { title: LABELS.name, width: 22, cell: (row) => headlineOf(row, language).sender },
    { title: CONTACT_METHODS.email, width: 28, cell: (row) => row.email },
    { title: CONTACT_METHODS.phone, width: 18, cell: (row) => row.phone && formatPhone(row.phone) },
    { title: LABELS.preferredContact, width: 16,
      cell: (row) => (row.kind === 'quote' ? CONTACT_METHODS[row.preferredContactMethod][language] : null) },
    { title: LABELS.subject, width: 36, cell: (row) => headlineOf(row, language).topic },
    { title: LABELS.message, width: 60, cell: (row) => headlineOf(row, language).message },
    { title: LABELS.additionalNotes, width: 36,
      cell: (row) => (row.kind === 'quote' ? row.additionalNotes : null) },
    { title: LABELS.wishedDate, width: 14,
      cell: (row) => (row.kind === 'visit' && row.wishedDate ? { day: row.wishedDate } : null) },
    { title: LABELS.privacyVersion, width: 22, cell: (row) => row.privacyVersion },
    { title: LABELS.equipment, width: 48, cell: itemLines },
  ];
}

export async function exportRequests(
  query: Received<typeof requests.export, 'query'>,
  language: Language,
): Promise<Stream> {
  const total = await countOf(requestsMatching(query));
  await recordAudit('request.exported', 'requests', { requests: total });
  return sendSheet(query.format, {
    name: { tr: 'Talepler', en: 'Requests' },
    language,
    columns: columnsIn(language),
    rows: allMatching(query),
  });
}
