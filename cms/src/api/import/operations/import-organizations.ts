import { randomUUID } from 'node:crypto';
import type { ImportChange, ImportResult } from '@mihenk/shared/contracts/imports';
import { fold } from '@mihenk/shared/text/fold';
import type { Knex } from 'knex';
import { table } from '../../../db/database';
import { nextUpdatedAt, now } from '../../../db/time';
import { recordAudit } from '../../audit/record-audit';
import { differs } from '../../equipment/equipment-columns';
import { organizationColumns, presentOrganization } from '../../organization/organizations';
import { readAll, writeAll } from '../bulk';
import { eachInTurn, groupInTurn } from '../pace';
import type { Plan } from '../plan';
import { taxKey, type OrganizationValues } from '../reading/organization-table';
import type { Entry } from '../reading/table-kind';
import { runImport, type ImportRequest } from '../run-import';

type Row = Knex.ResolveTableType<Knex.TableType<'organizations'>>;
type Line = Entry<OrganizationValues>;

function show(row: Row): ImportChange['values'] {
  const { name, taxOffice, taxNumber, address } = presentOrganization(row);
  return { name, taxOffice, taxNumber, address };
}

/** An organization is known by its tax number, and by its name where either side has none. */
function candidatesFor({ taxNumber }: Line, sameNumber: Row[], sameName: Row[]): Row[] {
  const both = sameNumber.filter((row) => sameName.includes(row));
  if (sameNumber.length > 0) return both.length > 0 ? both : sameNumber;
  return taxNumber ? sameName.filter((row) => !row.tax_number) : sameName;
}

async function planOrganizations(lines: Line[], plan: Plan): Promise<() => Promise<void>> {
  const stored = await readAll<Row>(table('organizations').forNoKeyUpdate(), ['id']);
  const byNumber = await groupInTurn(stored, (row) => row.tax_number && taxKey(row.tax_number));
  const byName = await groupInTurn(stored, (row) => fold(row.name));
  const taken = new Map<Row, number>();
  const rows: Row[] = [];

  await eachInTurn(lines, (line) => {
    const { row, ...given } = line;
    const sameName = byName.get(fold(given.name ?? '')) ?? [];
    const sameNumber = byNumber.get(taxKey(given.taxNumber ?? '')) ?? [];
    const [before, another] = candidatesFor(line, sameNumber, sameName);
    const other = before && taken.get(before);
    const name = given.name ?? before?.name;
    if (another)
      return plan.problems.add({ row, field: 'name', code: 'import_which_organization' });
    if (other)
      return plan.problems.add({
        row,
        field: 'name',
        code: 'import_same_record',
        params: { other },
      });
    if (!name) return plan.problems.add({ row, field: 'taxNumber', code: 'import_unknown_record' });

    const columns = organizationColumns({
      ...(before && presentOrganization(before)),
      ...given,
      name,
    });
    if (before) taken.set(before, row);
    else if (sameName.length > 0)
      plan.notes.add({ row, field: 'name', code: 'import_note_namesake' });
    if (before && !differs(before, columns)) return void (plan.counts.unchanged += 1);
    const after = before
      ? { ...before, ...columns, updated_at: nextUpdatedAt(before.updated_at) }
      : { id: randomUUID(), ...columns, created_at: now(), updated_at: now() };
    plan.count(row, before, after, show);
    rows.push(after);
  });

  return async () => {
    await writeAll('organizations', rows);
    await recordAudit('organization.imported', 'import', plan.counts);
  };
}

export function importOrganizations(request: ImportRequest): Promise<ImportResult> {
  return runImport({ kind: 'organizations', plan: planOrganizations }, request);
}
