import type { Organization } from '@mihenk/shared/contracts/organizations';
import { fold } from '@mihenk/shared/text/fold';
import { table } from '../../../db/database';
import { searchText } from '../../../db/listing';
import { groupInTurn } from '../pace';
import type { Plan } from '../plan';
import type { ItemValues } from '../reading/equipment-table';
import type { Entry } from '../reading/table-kind';

type Line = Entry<ItemValues>;

async function isOnRecord(name: string): Promise<boolean> {
  const named = table('organizations').where({ search_text: searchText(name) });
  return (await named.first('id')) !== undefined;
}

/**
 * Refuses the rows of other organizations. One name throughout may be any spelling of the chosen
 * one's, unless another on record bears it.
 */
export async function ownLines(lines: Line[], { name }: Organization, plan: Plan): Promise<Line[]> {
  const byOwner = await groupInTurn(
    lines,
    ({ organization }) => organization && fold(organization),
  );
  const isOne = byOwner.size === 1;
  byOwner.delete(fold(name));
  const others = [...byOwner.values()].flat();
  const [first] = others;
  if (!first?.organization) return lines;

  const field = 'organization';
  if (isOne && !(await isOnRecord(first.organization))) {
    const params = { value: first.organization, chosen: name };
    plan.notes.add({ row: first.row, field, code: 'import_note_other_name', params });
    return lines;
  }
  for (const { row, organization: value = '' } of others)
    plan.problems.add({ row, field, code: 'import_other_organization', params: { value } });
  const refused = new Set(others);
  return lines.filter((line) => !refused.has(line));
}
