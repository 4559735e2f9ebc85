import { answerFinding } from '../api/finding/operations/answer-finding';
import { createFinding } from '../api/finding/operations/create-finding';
import { reviewFinding } from '../api/finding/operations/review-finding';
import { table } from '../db/database';
import { daysAgo } from '../db/time';
import type { People } from './accounts';
import { actingAs } from './acting';
import { dayFromToday } from './days';
import { LIFTING_REPORT, type ItemIds } from './equipment-samples';
import { once } from './once';
import { drawingUpload, idOfReport } from './reports';

// prettier-ignore
const FINDINGS = [
  { item: 'hoist', severity: 'critical', day: -5, text: 'Yük zincirindeki uzama izin verilen sınırı aşıyor. Zincir değiştirilene kadar caraskal kullanılmamalıdır.' },
  { item: 'hoist', severity: 'major', day: 18, text: 'Kanca emniyet mandalı tam kapanmıyor.' },
  { item: 'jib', severity: 'major', day: 18, text: 'Kolon taban plakasının köşe kaynağında yanma oluğu var. Onarılmalı ve yeniden muayene edilmelidir.' },
  { item: 'jib', severity: 'minor', day: 48, text: 'Kapasite levhası okunmuyor.' },
] as const;

async function addAll(items: ItemIds, { manager }: People): Promise<string[]> {
  const documentId = (await idOfReport(LIFTING_REPORT)) ?? '';
  // A start that was cut off may have left the report a draft.
  if (!(await table('documents').where({ id: documentId, status: 'final' }).first('id'))) return [];
  const ids: string[] = [];
  for (const { item, day, ...fields } of FINDINGS) {
    const finding = {
      ...fields,
      documentId,
      equipmentId: items[item],
      deadline: dayFromToday(day),
    };
    ids.push((await createFinding(manager, finding)).id);
  }
  return ids;
}

/** One overdue, one open, one answered with a picture, and one closed. */
export async function addFindings(items: ItemIds, people: People): Promise<void> {
  const { manager, customer } = people;
  let added: string[] = [];
  await once('findings', async () => {
    added = await daysAgo(12, () => addAll(items, people));
  });
  const [, , weld, plate] = added;
  if (!weld || !plate) return;

  await actingAs(customer, async () => {
    await daysAgo(8, () =>
      answerFinding(customer, plate, { note: 'Yeni kapasite levhası takıldı.' }),
    );
    const note = 'Kaynak taşlanıp yeniden yapıldı. Fotoğraf yerine örnek bir çizim eklenmiştir.';
    await daysAgo(2, async () => answerFinding(customer, weld, { note }, await drawingUpload()));
  });
  await daysAgo(7, () => reviewFinding(manager, plate, 'close'));
}
