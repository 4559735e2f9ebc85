import type { InspectionFields } from '@mihenk/shared/contracts/inspections';
import { createEquipment } from '../api/equipment/operations/create-equipment';
import { attachItems } from '../api/equipment/operations/set-inspections';
import { setChoice } from '../api/equipment/reminders/choice';
import { linkToJob } from '../api/equipment/selections';
import { requestVisit } from '../api/request/operations/request-visit';
import { table } from '../db/database';
import { daysAgo } from '../db/time';
import type { People } from './accounts';
import { actingAs } from './acting';
import type { Company } from './company';
import { dayFromToday } from './days';
import {
  INSPECTION_REPORTS,
  ITEMS,
  LATER_RESULTS,
  type ItemIds,
  type SampleItem,
  type SampleResult,
} from './equipment-samples';
import { once } from './once';
import type { Work } from './projects';
import { addDocument, idOfReport, playOut } from './reports';

const REGISTER_AGE_DAYS = 400;

// A sample that an earlier start added may have been deleted since.

async function addItems({ organizationId, sites }: Company, people: People): Promise<ItemIds> {
  // Sample people are never written to, and these items are soon due.
  await setChoice(people.customer.id, { enabled: false });
  const ids: Record<string, string> = {};
  for (const [key, { type, site, last, due, ...fields }] of Object.entries<SampleItem>(ITEMS)) {
    const item = await createEquipment(people.manager, {
      ...fields,
      organizationId,
      maker: fields.year ? 'Örnek Makine Sanayi' : null,
      siteId: (await table('sites').where({ id: sites[site] }).first('id'))?.id,
      typeId: (await table('equipment_types').where({ name: type }).first('id'))?.id,
      lastInspectionDate: last === undefined ? null : dayFromToday(last),
      nextDueDate: due === undefined ? null : dayFromToday(due),
    });
    ids[key] = item.id;
  }
  return ids as ItemIds;
}

async function addSelections(items: ItemIds, { customer }: People, { jobs }: Work): Promise<void> {
  if (await table('jobs').where({ id: jobs.forklifts }).first('id'))
    await linkToJob(jobs.forklifts, [items.forklift, items.reachTruck]);
  await actingAs(customer, () =>
    requestVisit(customer, {
      equipmentIds: [items.scaffold, items.gauge],
      urgency: 'urgent',
      message: 'İskelenin kontrol süresi doldu. Aynı gün manometreye de bakılabilirse seviniriz.',
    }),
  );
}

export async function addEquipment(company: Company, people: People, work: Work): Promise<ItemIds> {
  const items = await once('equipment', () =>
    daysAgo(REGISTER_AGE_DAYS, () => addItems(company, people)),
  );
  const said = ([item, result, day]: SampleResult): InspectionFields => ({
    equipmentId: items[item],
    result,
    inspectionDate: dayFromToday(day),
  });

  for (const { day, results, ...report } of INSPECTION_REPORTS) {
    const { name, reportNumber, method } = report;
    await daysAgo(-day, () =>
      addDocument(company, people, reportNumber, { name, reportNumber, method }, async (id) => {
        await attachItems(people.manager, id, results.map(said));
        await playOut(id, report, people);
      }),
    );
  }
  await once('inspections', async () => {
    for (const [reportNumber, result] of Object.entries(LATER_RESULTS)) {
      const id = await idOfReport(reportNumber);
      if (id) await attachItems(people.manager, id, [said(result)]);
    }
    await addSelections(items, people, work);
  });
  return items;
}
