import type { Text } from '@mihenk/shared/language';
import { db, table } from '../../db/database';
import type { Fact } from '../mail/render-mail';

const NOTE: Text = {
  tr: 'Giderilmesi gereken bulgular var. Son tarihlerini portalın “Bulgular” sayfasında görebilir, oradan yanıtlayabilirsiniz.',
  en: 'There are findings to put right. The portal’s “Findings” page shows their deadlines and takes your answers.',
};

/** For the mail of a release, by which the findings of a draft first reach the customer. */
export async function openFindingsNote(reports: readonly { id: string }[]): Promise<Text[]> {
  const ids = reports.map(({ id }) => id);
  const open = table('findings').whereIn('document_id', ids).where({ state: 'open' });
  return (await open.first('id')) ? [NOTE] : [];
}

/** For the same mail: those that are critical and not yet closed, each with its item. */
export async function criticalFindingsOf(reports: readonly { id: string }[]): Promise<Fact[]> {
  const ids = reports.map(({ id }) => id);
  const rows: { text: string; name: string | null; serial_number: string | null }[] = await db()
    .from('findings')
    .leftJoin('equipment', 'equipment.id', 'equipment_id')
    .whereIn('findings.document_id', ids)
    .where('severity', 'critical')
    .whereNot('state', 'closed')
    .select('text', 'name', 'serial_number')
    .orderBy(['findings.created_at', 'findings.id']);
  return rows.map(({ text, name, serial_number }) => {
    const item = serial_number ? `${name} (${serial_number})` : name;
    return {
      label: { tr: 'Kritik bulgu', en: 'Critical finding' },
      value: item ? `${item}: ${text}` : text,
    };
  });
}
