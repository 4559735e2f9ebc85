import { setImmediate } from 'node:timers/promises';
import type { EquipmentFilters } from '@mihenk/shared/contracts/equipment';
import { MAX_LABELS, type Label } from '@mihenk/shared/contracts/labels';
import { Refusal } from '@mihenk/shared/errors';
import { verificationPath } from '@mihenk/shared/verification-code';
import QRCode from 'qrcode';
import { readAside } from '../../db/read-aside';
import { publicLink } from '../../runtime/current-config';
import type { Actor } from '../../runtime/request-context';
import type { EquipmentRow } from '../equipment/equipment-rows';
import { matchEquipment } from '../equipment/match-equipment';

/** Still readable with a quarter of it scratched or oily. */
const LOOK = { errorCorrectionLevel: 'Q', type: 'svg' } as const;

export async function drawLabels(actor: Actor, filter: EquipmentFilters): Promise<Label[]> {
  const query = matchEquipment(actor, filter);
  if (!filter.ids && !filter.status && !filter.state) query.where('status', 'in-service');
  const rows = await readAside<EquipmentRow>(
    query
      .select('id', 'name', 'serial_number', 'label_code')
      // Whoever sticks them on walks one site at a time.
      .orderBy('organization_id')
      .orderByRaw("coalesce(site_id, '')")
      .orderBy(['sort_key', 'id'])
      .limit(MAX_LABELS + 1),
  );
  if (rows.length > MAX_LABELS) throw new Refusal('too_many_labels', { max: MAX_LABELS });

  const labels: Label[] = [];
  for (const { id, name, serial_number: serialNumber, label_code: code } of rows) {
    const qr = await QRCode.toString(publicLink(verificationPath(code)), LOOK);
    labels.push({ id, name, serialNumber, code, qr });
    // Each takes milliseconds of the event loop, and other requests must get their turn.
    await setImmediate();
  }
  return labels;
}
