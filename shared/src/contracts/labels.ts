import { z } from 'zod';
import { contract } from './contract';
import { equipmentFilters } from './equipment';
import { id } from './fields';

export const MAX_LABELS = 1000;

const label = z.object({
  id,
  name: z.string(),
  serialNumber: z.string().nullable(),
  code: z.string(),
  /** The link to the verification page, as an SVG image with its quiet zone. */
  qr: z.string(),
});
export type Label = z.output<typeof label>;

export const labels = contract({
  method: 'GET',
  path: '/labels',
  summary:
    'The QR labels of the items that the filters find, site by site. Retired items are left out unless they are asked for',
  query: equipmentFilters,
  response: z.object({ items: z.array(label) }),
});
