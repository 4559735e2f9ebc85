import { randomUUID } from 'node:crypto';
import { fold } from '@mihenk/shared/text/fold';
import type { Knex } from 'knex';
import { table } from '../../../db/database';
import { now } from '../../../db/time';
import type { EquipmentTypeRow } from '../../equipment/equipment-rows';
import { typeColumns } from '../../equipment/equipment-types';
import { siteColumns } from '../../organization/sites';
import { readAll } from '../bulk';
import { eachInTurn } from '../pace';

type SiteRow = Knex.ResolveTableType<Knex.TableType<'sites'>>;

/** Sites or types by name, in any letter case. One that is asked for and missing is made. */
class Catalogue<Row extends { id: string; name: string; name_en?: string | null }> {
  readonly added: Row[] = [];
  private readonly byId = new Map<string, Row>();
  private readonly byName = new Map<string, Row>();

  constructor(private readonly create: (name: string) => Row) {}

  async load(rows: Row[]): Promise<this> {
    await eachInTurn(rows, (row) => {
      this.byId.set(row.id, row);
      this.byName.set(fold(row.name), row);
      if (row.name_en && !this.byName.has(fold(row.name_en)))
        this.byName.set(fold(row.name_en), row);
    });
    return this;
  }

  get(id: string | null): Row | undefined {
    return this.byId.get(id ?? '');
  }

  /** The same for all the names of one record, and for all records of one name. */
  keyOf(name: string | null | undefined): string {
    return fold(this.byName.get(fold(name ?? ''))?.name ?? name ?? '');
  }

  /** Of two that share the name, an item stays with the one that it has. */
  idFor(name: string | undefined, presentId: string | null): string | null {
    if (name === undefined) return presentId;
    const key = fold(name);
    const present = this.get(presentId);
    if (present && [present.name, present.name_en].some((own) => own && fold(own) === key))
      return presentId;
    let row = this.byName.get(key);
    if (!row) {
      row = this.create(name);
      this.added.push(row);
      this.byId.set(row.id, row);
      this.byName.set(key, row);
    }
    return row.id;
  }
}

export interface Catalogues {
  sites: Catalogue<SiteRow>;
  types: Catalogue<EquipmentTypeRow>;
}

export async function loadCatalogues(organizationId: string): Promise<Catalogues> {
  const times = { created_at: now(), updated_at: now() };
  const sites = new Catalogue<SiteRow>((name) => ({
    id: randomUUID(),
    ...siteColumns({ organizationId, name }),
    ...times,
  }));
  const types = new Catalogue<EquipmentTypeRow>((name) => ({
    id: randomUUID(),
    ...typeColumns({ name }),
    ...times,
  }));
  // The lock keeps a site or a type from being deleted before the items point at it.
  const ownSites = table('sites').where({ organization_id: organizationId }).forKeyShare();
  return {
    sites: await sites.load(await readAll(ownSites, ['sort_key', 'id'])),
    types: await types.load(await readAll(table('equipment_types').forKeyShare(), ['id'])),
  };
}
