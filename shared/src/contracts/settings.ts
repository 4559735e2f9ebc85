import { z } from 'zod';
import { SETTINGS_FIELDS, type Settings } from '../content/settings';
import { answeredShape, sentShape, typed, type SentValues } from './content-fields';
import { contract } from './contract';
import { basedOn, timestamp } from './fields';

const record = typed<Settings>(
  z.object({ ...answeredShape(SETTINGS_FIELDS), updatedAt: timestamp }),
);

export const settings = {
  get: contract({
    method: 'GET',
    path: '/settings',
    summary: 'The site’s settings',
    response: record,
  }),
  update: contract({
    method: 'PATCH',
    path: '/settings',
    summary: 'Change the sent settings. Editors may change the header and footer fields only',
    body: typed<SentValues<Omit<Settings, 'updatedAt'>> & { updatedAt?: string; merge?: boolean }>(
      z.object({
        ...sentShape(SETTINGS_FIELDS, 'edit'),
        updatedAt: basedOn,
        merge: z
          .boolean()
          .optional()
          .describe('Keep what others changed since `updatedAt`; 409 only for the same field'),
      }),
    ),
    response: record,
  }),
};
