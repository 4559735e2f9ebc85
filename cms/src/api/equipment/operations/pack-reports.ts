import type { Readable } from 'node:stream';
import {
  MAX_PACK_ITEMS,
  type Equipment,
  type EquipmentFilters,
} from '@mihenk/shared/contracts/equipment';
import { Refusal } from '@mihenk/shared/errors';
import type { Language, Text } from '@mihenk/shared/language';
import { countOf } from '../../../db/listing';
import { visibleTo } from '../../../db/scope';
import { disposition } from '../../../http/disposition';
import type { Stream } from '../../../http/send-bytes';
import type { Actor } from '../../../runtime/request-context';
import { withRevision } from '../../document/documents';
import { zipWithIndex, type WithFile } from '../../document/zip-with-index';
import { today } from '../../project/today';
import { matchEquipment, readerFor } from '../match-equipment';
import { packIndex } from '../pack-index';
import { allMatching } from '../register-sheet';

const ARCHIVE_NAME: Text = { tr: 'denetim-paketi', en: 'audit-pack' };

async function itemsToPack(actor: Actor, asked: EquipmentFilters): Promise<Equipment[]> {
  const namesRetired = asked.ids ?? asked.status ?? asked.state;
  const filter = namesRetired ? asked : { ...asked, status: 'in-service' as const };
  const total = await countOf(matchEquipment(actor, filter), readerFor(actor));
  if (total > MAX_PACK_ITEMS) throw new Refusal('pack_too_large', { max: MAX_PACK_ITEMS });
  // A pack that silently lacked a chosen item would be taken for complete.
  if (asked.ids && total < new Set(asked.ids).size) throw new Refusal('not_found');
  if (total === 0) throw new Refusal('pack_empty');
  const items: Equipment[] = [];
  for await (const item of allMatching(actor, filter)) items.push(item);
  return items;
}

function reportsOf(actor: Actor, items: readonly Equipment[]): Promise<WithFile[]> {
  const ids = new Set(items.flatMap(({ currentReport }) => currentReport?.documentId ?? []));
  return readerFor(actor)(
    withRevision(actor, visibleTo(actor, 'documents'), 'issued')
      .whereIn('documents.id', [...ids])
      .whereIn('documents.status', ['final', 'archived'])
      .orderBy(['documents.released_at', 'documents.id']),
  );
}

export async function packReports(
  actor: Actor,
  filter: EquipmentFilters,
  language: Language,
): Promise<Stream> {
  const items = await itemsToPack(actor, filter);
  const reports = await reportsOf(actor, items);
  return {
    headers: {
      'Content-Type': 'application/zip',
      'Content-Disposition': disposition('attachment', `${ARCHIVE_NAME[language]}-${today()}.zip`),
    },
    open: (): Readable =>
      zipWithIndex(actor, reports, (packed) => packIndex(items, packed, language), language),
  };
}
