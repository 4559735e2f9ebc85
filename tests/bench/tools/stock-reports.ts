import type { Bench } from '../benchmark';
import { withSql } from './databases';
import { generatedRows } from './generated-documents';
import type { Load } from './load';
import { startStockStrapi } from './stock-strapi';

const TEXTS = [
  'organizationId',
  'projectId',
  'customerId',
  'name',
  'type',
  'method',
  'state',
  'reportNumber',
  'verificationCode',
  'fileName',
  'mimeType',
  'checksum',
  'releasedAt',
];

const ATTRIBUTES = {
  ...Object.fromEntries(TEXTS.map((name) => [name, { type: 'string' }])),
  isPersonal: { type: 'boolean' },
  revision: { type: 'integer' },
  fileSize: { type: 'integer' },
};

/** Those of Mihenk's indexes that a company's list can use. */
const INDEXES = [
  'organization_id, state, released_at, id, is_personal, customer_id, revision',
  'organization_id, created_at, id',
];

/** The same rows in one flat content type of stock Strapi, and the request for a company's first page. */
export async function startStockReports(
  bench: Bench,
  databaseUrl: string | undefined,
  count: number,
  organizationId: string,
): Promise<Load> {
  const stock = await bench.keep(startStockStrapi({ reportAttributes: ATTRIBUTES, databaseUrl }));
  await withSql({ databaseUrl, sqliteFile: stock.sqliteFile }, async (sql) => {
    const now = sql.isPostgres ? 'now()' : String(Date.now());
    await sql.run(`insert into reports (document_id, organization_id, project_id, is_personal, name, type,
      method, state, revision, report_number, verification_code, file_name, file_size, mime_type, checksum,
      released_at, created_at, updated_at, published_at)
      select id, organization_id, project_id, false, name, 'report', method, status, 1, report_number,
        verification_code, report_number || '.pdf', 250000, 'application/pdf', sha256,
        released_at, ${now}, ${now}, ${now} from ${generatedRows(sql, count)}`);
    for (const [number, columns] of INDEXES.entries())
      await sql.run(`create index reports_list_${number} on reports (${columns})`);
    if (sql.isPostgres) await sql.run('vacuum analyze');
  });
  const query = new URLSearchParams({
    'filters[organizationId][$eq]': organizationId,
    'filters[state][$eq]': 'final',
    sort: 'releasedAt:desc,id:desc',
    'pagination[pageSize]': '25',
  });
  return { url: `${stock.url}/api/reports?${query}`, pid: stock.pid };
}
