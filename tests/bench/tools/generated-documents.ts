import { INSPECTION_METHODS } from '@mihenk/shared/contracts/documents';
import { fold } from '@mihenk/shared/text/fold';
import type { Sql } from './databases';

const DOCUMENTS_PER_COMPANY = 200;
const PROJECTS_PER_COMPANY = 5;
const FIRST_SECOND = Date.parse('2016-01-01T00:00:00Z') / 1000;
const TEN_YEARS = 10 * 365 * 24 * 3600;

const SUBJECTS = [
  'Çelik Halat',
  'Basınçlı Kap',
  'Köprülü Vinç',
  'Buhar Kazanı',
  'Boru Hattı',
  'Depolama Tankı',
  'Isı Eşanjörü',
];
const PAPERS = ['Muayene Raporu', 'Kalınlık Ölçümü', 'Periyodik Kontrol Raporu'];

function oneOf(values: readonly string[], number: string): string {
  const cases = values.map((value, index) => `when ${index} then '${value}'`);
  return `(case (${number}) % ${values.length} ${cases.join(' ')} end)`;
}

/** A table of `n`, from 0 to below the count. */
function numbers({ isPostgres }: Sql, count: number): string {
  return isPostgres
    ? `generate_series(0::bigint, ${count - 1}) as n`
    : `(with recursive series (n) as (select 0 union all select n + 1 from series where n < ${count - 1}) select n from series)`;
}

/**
 * Every company gets the same 200 documents, spread evenly over ten years and so over the whole
 * table. Ids and codes are scattered, as random ones are.
 */
export function generatedRows(sql: Sql, count: number): string {
  const companies = count / DOCUMENTS_PER_COMPANY;
  const [company, own] = [`(n % ${companies})`, `(n / ${companies})`];
  const second = `${FIRST_SECOND} + n * ${Math.floor(TEN_YEARS / count)}`;
  const time = sql.isPostgres
    ? `to_char(to_timestamp(${second}) at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS".000Z"')`
    : `strftime('%Y-%m-%dT%H:%M:%S.000Z', ${second}, 'unixepoch')`;
  const scattered = '(1000000000 + n * 2654435761 % 8999999993)';
  const title = (form: (text: string) => string): string =>
    `${oneOf(SUBJECTS.map(form), own)} || ' ' || ${oneOf(PAPERS.map(form), own)}`;
  const isDraft = `${own} % 25 = 24`;
  return `(select n,
    ${scattered} || '-0000-4000-8000-0000000000' as id,
    'company-' || ${company} as organization_id,
    'project-' || (${company} * ${PROJECTS_PER_COMPANY} + ${own} % ${PROJECTS_PER_COMPANY}) as project_id,
    ${title(String)} as name,
    ${title(fold)} || ' r-' || (1000000 + n) as search_text,
    'R-' || (1000000 + n) as report_number,
    ${oneOf(INSPECTION_METHODS, `${own} / 3`)} as method,
    case when ${isDraft} then 'draft' when ${own} < 10 then 'archived' else 'final' end as status,
    case when ${isDraft} then null else 1 end as released_revision,
    case when ${isDraft} then null else ${time} end as released_at,
    ${scattered} || 'ABCDEFGHJK' as verification_code,
    ${scattered} || '${'0'.repeat(54)}' as sha256,
    ${time} as created_at
    from ${numbers(sql, count)}) as made`;
}

/** Indexes are built far faster afterwards than row by row, and from their own stored definitions. */
async function withoutIndexes(sql: Sql, fill: () => Promise<unknown>): Promise<void> {
  const tables = "('documents', 'document_revisions')";
  const parts = await sql.run(
    sql.isPostgres
      ? `select 'index' as type, indexname as name, indexdef as sql from pg_indexes
        where tablename in ${tables} and indexname not in (select conname from pg_constraint)`
      : `select type, name, sql from sqlite_master
        where tbl_name in ${tables} and type <> 'table' and sql is not null`,
  );
  for (const { type, name } of parts) await sql.run(`drop ${type} ${name}`);
  await fill();
  for (const part of parts) await sql.run(String(part.sql));
}

/** Into the database of a Mihenk that has no documents yet. No files are made. */
export async function generateDocuments(sql: Sql, count: number): Promise<void> {
  const companies = count / DOCUMENTS_PER_COMPANY;
  const rows = generatedRows(sql, count);
  const then = "'2016-01-01T00:00:00.000Z'";
  const haste = sql.isPostgres
    ? ['set session_replication_role = replica', "set maintenance_work_mem = '1GB'"]
    : [
        'pragma journal_mode = off',
        'pragma synchronous = off',
        'pragma foreign_keys = off',
        'pragma cache_size = -1000000',
      ];
  for (const setting of haste) await sql.run(setting);

  await sql.run(`insert into organizations (id, name, search_text, sort_key, created_at, updated_at)
    select 'company-' || n, 'Örnek Firma' || n || 'A', 'ornek firma' || n || 'a', '0', ${then}, ${then}
    from ${numbers(sql, companies)}`);
  await sql.run(`insert into projects (id, organization_id, code, code_key, name, status, search_text, created_at, updated_at)
    select 'project-' || n, 'company-' || (n / ${PROJECTS_PER_COMPANY}), 'P-' || n, 'p-' || n,
      'Örnek Proje', 'active', 'ornek proje', ${then}, ${then}
    from ${numbers(sql, companies * PROJECTS_PER_COMPANY)}`);
  await withoutIndexes(sql, async () => {
    const [searchRow, rowNumber] = sql.isPostgres ? ['', ''] : [', search_row', ', n + 1'];
    await sql.run(`insert into documents (id, organization_id, project_id, is_personal, name, type, method,
      status, newest_revision, released_revision, released_at, search_text, created_at, updated_at${searchRow})
      select id, organization_id, project_id, false, name, 'report', method,
        status, 1, released_revision, released_at, search_text, created_at, created_at${rowNumber} from ${rows}`);
    await sql.run(`insert into document_revisions (document_id, revision, report_number, verification_code,
      file_key, file_name, file_size, mime_type, sha256, released_at, created_at)
      select id, 1, report_number, verification_code,
        id, report_number || '.pdf', 250000, 'application/pdf', sha256, released_at, created_at from ${rows}`);
  });
  // What autovacuum would have done by the time that a real table is this large.
  if (sql.isPostgres) await sql.run('vacuum analyze');
  else await sql.run("insert into documents_trigrams (documents_trigrams) values ('rebuild')");
}
