import { items } from '@mihenk/shared/content/lists/items';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import type { Schedule } from '@mihenk/shared/contracts/schedule';
import { table } from '../../db/database';
import { pageOfRows } from '../../db/listing';
import { requireStored } from '../content/operations/save-record';
import { findStored, type StoredRecord } from '../content/store/rows';

export interface Times {
  publish_at: string | null;
  unpublish_at: string | null;
}

interface ScheduleRow extends Times {
  item_id: string;
  /** The earlier of the two times. */
  next_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    schedules: ScheduleRow;
  }
}

export const NO_TIMES: Times = { publish_at: null, unpublish_at: null };

export function presentSchedule({ edited }: StoredRecord, times: Times): Schedule {
  return {
    id: edited.tr.documentId,
    title: String(edited.tr.title),
    publishAt: times.publish_at,
    unpublishAt: times.unpublish_at,
  };
}

export async function readTimes(id: string): Promise<Times> {
  return (await table('schedules').where({ item_id: id }).first()) ?? NO_TIMES;
}

export async function writeTimes(id: string, { publish_at, unpublish_at }: Times): Promise<void> {
  const [next_at] = [publish_at, unpublish_at].filter((time) => time !== null).sort();
  if (!next_at) return void (await table('schedules').where({ item_id: id }).delete());
  await table('schedules')
    .insert({ item_id: id, publish_at, unpublish_at, next_at })
    .onConflict('item_id')
    .merge();
}

export async function readSchedule(id: string): Promise<Schedule> {
  return presentSchedule(await requireStored(items, id), await readTimes(id));
}

export async function listSchedules(paging: ListQuery): Promise<Page<Schedule>> {
  const query = table('schedules').orderBy(['next_at', 'item_id']);
  const page = await pageOfRows(query, paging, (row: ScheduleRow) => row);
  const records = await findStored(items, { documentId: page.items.map((row) => row.item_id) });
  const found = page.items.flatMap((row) => {
    const stored = records.find(({ edited }) => edited.tr.documentId === row.item_id);
    return stored ? [presentSchedule(stored, row)] : [];
  });
  return { ...page, items: found };
}
