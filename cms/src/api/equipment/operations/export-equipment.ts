import type { Received } from '@mihenk/shared/contracts/contract';
import type { equipment } from '@mihenk/shared/contracts/equipment';
import type { Language } from '@mihenk/shared/language';
import { countOf } from '../../../db/listing';
import type { Stream } from '../../../http/send-bytes';
import type { Actor } from '../../../runtime/request-context';
import { sendSheet } from '../../../spreadsheets/send-sheet';
import { recordAudit } from '../../audit/record-audit';
import { matchEquipment, readerFor } from '../match-equipment';
import { allMatching, registerColumns } from '../register-sheet';

export async function exportEquipment(
  actor: Actor,
  query: Received<typeof equipment.export, 'query'>,
  language: Language,
): Promise<Stream> {
  const items = await countOf(matchEquipment(actor, query), readerFor(actor));
  const whose = actor.organizationId ?? query.organizationId ?? 'equipment';
  await recordAudit('equipment.exported', whose, { items });
  return sendSheet(query.format, {
    name: { tr: 'Ekipmanlar', en: 'Equipment' },
    language,
    columns: registerColumns(language),
    rows: allMatching(actor, query),
  });
}
