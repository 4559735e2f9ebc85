import type { Received } from '@mihenk/shared/contracts/contract';
import type { FileMatch, imports, MatchedItem } from '@mihenk/shared/contracts/imports';
import { cleanFileName } from '@mihenk/shared/text/file-name';
import { db } from '../../../db/database';
import { requireOrganization } from '../../organization/organizations';
import { today } from '../../project/today';
import { readAll } from '../bulk';
import { giveWay, groupInTurn } from '../pace';
import { matchName, numberKey } from '../reports/match-name';

interface Report {
  id: string;
  name: string;
  /** Of the file. A correction's document is also known by the file that it replaced. */
  revision: number;
  newestRevision: number;
  reportNumber: string | null;
  fileName: string | null;
  fileSize: number | string | null;
  sha256: string | null;
}

function itemsOf(organizationId: string): Promise<MatchedItem[]> {
  const query = db()
    .from('equipment')
    .leftJoin('sites', 'sites.id', 'equipment.site_id')
    .where('equipment.organization_id', organizationId)
    .select('equipment.id', 'equipment.name', 'equipment.sort_day', {
      serialNumber: 'serial_number',
      site: 'sites.name',
      lastInspectionDate: 'last_inspection_date',
    });
  return readAll(query, ['equipment.sort_day', 'equipment.id']);
}

function reportsOf(organizationId: string): Promise<Report[]> {
  const query = db()
    .from('documents')
    .join('document_revisions as revisions', 'revisions.document_id', 'documents.id')
    .where('documents.organization_id', organizationId)
    .select('documents.id', 'documents.name', 'documents.created_at', {
      revision: 'revisions.revision',
      newestRevision: 'documents.newest_revision',
      reportNumber: 'revisions.report_number',
      fileName: 'revisions.file_name',
      fileSize: 'revisions.file_size',
      sha256: 'revisions.sha256',
    });
  return readAll(query, ['documents.created_at', 'documents.id', 'revisions.revision']);
}

function coveredBy({ id, newestRevision: revision }: Report): Promise<string[]> {
  return db().from('inspections').where({ document_id: id, revision }).pluck('equipment_id');
}

export async function matchFiles({
  organizationId,
  files,
}: Received<typeof imports.matchFiles, 'body'>): Promise<FileMatch[]> {
  await requireOrganization(organizationId);
  const [items, reports] = [await itemsOf(organizationId), await reportsOf(organizationId)];
  const byId = await groupInTurn(items, ({ id }) => id);
  const bySerial = await groupInTurn(items, (item) => numberKey(item.serialNumber ?? ''));
  const byNumber = await groupInTurn(reports, (report) =>
    report.revision === report.newestRevision ? numberKey(report.reportNumber ?? '') : null,
  );
  const byFile = await groupInTurn(reports, (report) => `${report.fileSize} ${report.fileName}`);
  const lastDay = today();

  const matches: FileMatch[] = [];
  for (const { name, size } of files) {
    const { keys, date } = matchName(name, (key) => bySerial.has(key) || byNumber.has(key));
    const named = keys.flatMap((key) => bySerial.get(key) ?? []);
    const numbered = keys.flatMap((key) => byNumber.get(key) ?? []);
    const same = byFile.get(`${size} ${cleanFileName(name)}`)?.at(-1);
    const report = same ?? (numbered.length === 1 ? numbered[0] : undefined);
    const equipmentIds: string[] = [];
    for (const each of same ? [same] : numbered) equipmentIds.push(...(await coveredBy(each)));
    const covered = equipmentIds.flatMap((id) => byId.get(id) ?? []);
    const besides = named.filter((item) => !covered.includes(item));
    const isWaiting = report?.sha256 === null && report.revision === 1;
    matches.push({
      name,
      items: [...new Set([...covered, ...besides])],
      isAmbiguous: (!same && numbered.length > 1) || besides.length > (covered.length > 0 ? 0 : 1),
      // A later one is the due date.
      date: date && date <= lastDay ? date : null,
      document: report
        ? { ...report, file: same ? 'same' : isWaiting ? 'waiting' : 'other', equipmentIds }
        : null,
    });
    await giveWay();
  }
  return matches;
}
