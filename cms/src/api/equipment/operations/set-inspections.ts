import type { Coverage, InspectionFields } from '@mihenk/shared/contracts/inspections';
import { Refusal } from '@mihenk/shared/errors';
import { table, transaction } from '../../../db/database';
import { refuseStale } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { lockDocument, saveDocument, type DocumentWithRevision } from '../../document/documents';
import { followReport } from '../../finding/follow-report';
import { today } from '../../project/today';
import { requireItems } from '../equipment';
import { dateProblem, differs } from '../equipment-columns';
import type { InspectionRow } from '../equipment-rows';
import { getCoverage, presentSaid } from '../inspections';
import { lockRegister, refreshStanding } from '../standing';

function checkItems(items: readonly InspectionFields[]): void {
  const day = today();
  const seen = new Set<string>();
  for (const [index, { equipmentId, inspectionDate, nextDueDate }] of items.entries()) {
    const problem = dateProblem(inspectionDate, nextDueDate, day);
    const field = problem === 'inspection_in_future' ? 'inspectionDate' : 'nextDueDate';
    if (problem) throw Refusal.at(`items.${index}.${field}`, problem);
    if (seen.has(equipmentId)) throw Refusal.at(`items.${index}.equipmentId`, 'equipment_repeated');
    seen.add(equipmentId);
  }
}

function storedOf({ id, revision }: DocumentWithRevision): Promise<InspectionRow[]> {
  return table('inspections').where({ document_id: id, revision });
}

async function store(
  document: DocumentWithRevision,
  items: readonly InspectionFields[],
): Promise<void> {
  const { id, revision, organization_id } = document;
  const isReleased = revision === document.released_revision;
  checkItems(items);
  await lockRegister(organization_id);
  await requireItems(
    items.map(({ equipmentId }) => equipmentId),
    organization_id,
    'items',
  );

  const wanted = new Map(items.map((item) => [item.equipmentId, item]));
  const outdated: string[] = [];
  for (const row of await storedOf(document)) {
    const item = wanted.get(row.equipment_id);
    if (item && !differs(presentSaid(row), { ...item, nextDueDate: item.nextDueDate ?? null }))
      wanted.delete(row.equipment_id);
    else if (isReleased && !row.is_added_later) throw new Refusal('results_frozen');
    else outdated.push(row.equipment_id);
  }
  if (outdated.length + wanted.size === 0) return;

  const own = { document_id: id, revision };
  await table('inspections').where(own).whereIn('equipment_id', outdated).delete();
  for (const item of wanted.values()) {
    await table('inspections').insert({
      ...own,
      equipment_id: item.equipmentId,
      result: item.result,
      inspection_date: item.inspectionDate,
      next_due_date: item.nextDueDate ?? null,
      is_added_later: isReleased,
    });
  }
  await saveDocument(document);
  await followReport(id);
  if (isReleased) await refreshStanding([...outdated, ...wanted.keys()]);
  await recordAudit('document.equipmentSet', id, { revision, items: items.length });
}

export function setInspections(
  actor: Actor,
  documentId: string,
  { items, updatedAt }: { items: readonly InspectionFields[]; updatedAt?: string },
): Promise<Coverage> {
  return transaction(async () => {
    const document = await lockDocument(actor, documentId);
    refuseStale(document.updated_at, updatedAt);
    await store(document, items);
    return getCoverage(actor, documentId);
  });
}

/** Adds items to a draft or a released report, and leaves its other items as they are. */
export function attachItems(
  actor: Actor,
  documentId: string,
  items: readonly InspectionFields[],
): Promise<void> {
  return transaction(async () => {
    const document = await lockDocument(actor, documentId);
    const named = new Set(items.map(({ equipmentId }) => equipmentId));
    const others = (await storedOf(document)).filter((row) => !named.has(row.equipment_id));
    await store(document, [...items, ...others.map(presentSaid)]);
  });
}
