import { createHash } from 'node:crypto';
import type { Client } from './client';

type Fields = Record<string, unknown>;

/** By address: the records of a list, or the SHA-256 of a file. */
export type Holdings = Record<string, Fields[] | string>;

const LISTS = [
  ...['organizations', 'sites', 'projects', 'jobs', 'documents', 'requests', 'chats'],
  ...['customers', 'users', 'equipment', 'equipment-types', 'findings', 'media'],
  ...['content/items', 'content/regions', 'content/library', 'content/menu-items'],
];

/** Those that neither time nor a sign-in changes. */
const LASTING = new Set([
  ...['id', 'organizationId', 'projectId', 'createdAt', 'status', 'role', 'url'],
  ...['name', 'title', 'titleEn', 'content', 'fullName', 'email', 'message', 'text'],
  ...['code', 'reportNumber', 'revision', 'verificationCode', 'sha256'],
  ...['serialNumber', 'intervalMonths', 'lastInspectionDate', 'nextDueDate', 'result', 'deadline'],
]);

function lastingFields(record: Fields): Fields {
  return Object.fromEntries(Object.entries(record).filter(([name]) => LASTING.has(name)));
}

function fileOf(list: string, { id, sha256, url }: Fields): string | undefined {
  if (list === 'documents' && sha256) return `/api/documents/${id}/file`;
  return list === 'media' ? String(url) : undefined;
}

/** What an admin finds in an installation. A list that its release lacks is left out. */
export async function readHoldings(admin: Client): Promise<Holdings> {
  const holdings: Holdings = {};
  for (const list of LISTS) {
    const { status, body } = await admin.get<{ items: Fields[] }>(`/api/${list}?pageSize=100`);
    if (status === 404) continue;
    const records = body.items.map(lastingFields);
    holdings[`/api/${list}`] = records.sort((a, b) => String(a.id).localeCompare(String(b.id)));
    for (const file of records.flatMap((record) => fileOf(list, record) ?? [])) {
      const { bytes } = await admin.get(file);
      holdings[file] = createHash('sha256').update(bytes).digest('hex');
    }
  }
  return holdings;
}
