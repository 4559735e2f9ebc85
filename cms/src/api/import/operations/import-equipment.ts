import type { ImportResult } from '@mihenk/shared/contracts/imports';
import type { Organization } from '@mihenk/shared/contracts/organizations';
import { table } from '../../../db/database';
import { now } from '../../../db/time';
import { recordAudit } from '../../audit/record-audit';
import {
  dateProblem,
  editedEquipmentRow,
  newEquipmentRow,
} from '../../equipment/equipment-columns';
import type { EquipmentRow } from '../../equipment/equipment-rows';
import { lockRegister, reportsInForce } from '../../equipment/standing';
import { requireOrganization } from '../../organization/organizations';
import { today } from '../../project/today';
import { readAll, writeAll } from '../bulk';
import { loadCatalogues } from '../equipment/catalogue';
import { editedValues, newValues, repeatsDates, showItem } from '../equipment/item-values';
import { ownLines } from '../equipment/own-lines';
import { pairItems } from '../equipment/pair-items';
import { eachInTurn, giveWay } from '../pace';
import type { Plan } from '../plan';
import type { ItemValues } from '../reading/equipment-table';
import type { Entry } from '../reading/table-kind';
import { runImport, type ImportRequest } from '../run-import';

type Line = Entry<ItemValues>;
type Reports = Awaited<ReturnType<typeof reportsInForce>>;

const ITEMS_PER_READ = 500;

async function reportsOf(items: EquipmentRow[]): Promise<Reports> {
  const reports: Reports = new Map();
  for (let at = 0; at < items.length; at += ITEMS_PER_READ) {
    const ids = items.slice(at, at + ITEMS_PER_READ).map(({ id }) => id);
    for (const [id, own] of await reportsInForce(ids)) reports.set(id, own);
    await giveWay();
  }
  return reports;
}

/** What a file may do, but what an old list imported by mistake does too. */
function noteLosses(row: number, before: EquipmentRow, after: EquipmentRow, plan: Plan): void {
  const field = 'lastInspectionDate';
  if ((after.last_inspection_date ?? '') < (before.last_inspection_date ?? ''))
    plan.notes.add({ row, field, code: 'import_note_earlier' });
  if (before.result === 'unfit' && !after.result)
    plan.notes.add({ row, field, code: 'import_note_unfit_ends' });
}

async function planEquipment(
  organization: Organization,
  entries: Line[],
  plan: Plan,
): Promise<() => Promise<void>> {
  const moment = { now: now(), today: today() };
  const lines = await ownLines(entries, organization, plan);
  const catalogues = await loadCatalogues(organization.id);
  const own = table('equipment').where({ organization_id: organization.id });
  const stored = await readAll<EquipmentRow>(own, ['sort_day', 'id']);
  const reports = await reportsOf(stored);
  const pairs = await pairItems(lines, stored, catalogues, plan);
  const rows: EquipmentRow[] = [];

  await eachInTurn(lines, (line) => {
    const { row, name } = line;
    const item = pairs.get(row);
    if (item === 'ambiguous')
      return plan.problems.add({ row, field: 'name', code: 'import_which_item' });
    const values = item
      ? editedValues(line, item, catalogues)
      : name && newValues({ ...line, name }, organization.id, catalogues);
    if (!values)
      return plan.problems.add({ row, field: 'serialNumber', code: 'import_unknown_record' });
    const code = dateProblem(values.lastInspectionDate, values.nextDueDate, moment.today);
    if (code) return plan.problems.add({ row, field: 'nextDueDate', code });

    const edited = item
      ? editedEquipmentRow(item, values, reports.get(item.id), moment)
      : newEquipmentRow(values, moment);
    const result = edited ?? item;
    if (result?.document_id && !repeatsDates(line, result))
      plan.notes.add({ row, code: 'import_note_report_wins' });
    if (!edited) return void (plan.counts.unchanged += 1);
    if (edited.last_inspection_date && !edited.next_due_date)
      plan.notes.add({ row, field: 'intervalMonths', code: 'import_note_no_interval' });
    if (item) noteLosses(row, item, edited, plan);
    plan.count(row, item, edited, (each) => showItem(each, catalogues));
    rows.push(edited);
  });

  const [sites, types] = [catalogues.sites.added, catalogues.types.added];
  for (const { name } of sites) plan.newSites.push(name);
  for (const { name } of types) plan.newTypes.push(name);
  return async () => {
    await writeAll('sites', sites);
    await writeAll('equipment_types', types);
    await writeAll('equipment', rows);
    await recordAudit('organization.equipmentImported', organization.id, {
      ...plan.counts,
      newSites: sites.length,
      newTypes: types.length,
    });
  };
}

export function importEquipment(
  organization: Organization,
  request: ImportRequest,
): Promise<ImportResult> {
  return runImport<ItemValues>(
    {
      kind: 'equipment',
      async lock() {
        await requireOrganization(organization.id);
        await lockRegister(organization.id);
      },
      plan: (entries, plan) => planEquipment(organization, entries, plan),
    },
    request,
  );
}
