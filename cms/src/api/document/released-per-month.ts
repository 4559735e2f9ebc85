import { dayIn, startOfDay } from '@mihenk/shared/dates';
import { db, table } from '../../db/database';
import { readAside } from '../../db/read-aside';
import { config } from '../../runtime/current-config';

/** `YYYY-MM`, so many months after this one. */
function monthAfter(month: string, later: number): string {
  const date = new Date(`${month}-01T00:00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + later);
  return date.toISOString().slice(0, 7);
}

/** For all companies, oldest month first. A report or certificate counts once, when first released. */
export async function releasedPerMonth(months = 12): Promise<{ month: string; count: number }[]> {
  const { timeZone } = config();
  const current = dayIn(timeZone).slice(0, 7);
  const names = Array.from({ length: months }, (_, index) =>
    monthAfter(current, index + 1 - months),
  );
  const starts = names.map((month) => startOfDay(timeZone, `${month}-01`).toISOString());

  const counts = names.map((month, index) => {
    const [start = '', end] = starts.slice(index);
    const released = table('document_revisions')
      .join('documents', 'documents.id', 'document_id')
      .whereIn('type', ['report', 'certificate'])
      .where('revision', 1)
      .where('document_revisions.released_at', '>=', start);
    if (end) released.where('document_revisions.released_at', '<', end);
    return released.count().as(month);
  });
  const [row] = await readAside<Record<string, number | string>>(db().select(counts));
  return names.map((month) => ({ month, count: Number(row?.[month]) }));
}
