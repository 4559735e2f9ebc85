import { Writable } from 'node:stream';
import { winston } from '@strapi/logger';
import { log, logError } from '../runtime/log';

// Having no Super Admin is the design, not a fault.
const EXPECTED = /super admin/i;

/** Sends Strapi's warnings and errors through our log, where they get the request's id. */
export function strapiLogConfig(): object {
  const stream = new Writable({
    objectMode: true,
    write(entry: { level: string; message: unknown }, _encoding, done): void {
      const message = String(entry.message);
      if (entry instanceof Error) logError('Strapi failed', entry);
      else if (!EXPECTED.test(message))
        log(entry.level === 'error' ? 'error' : 'warn', message, { source: 'strapi' });
      done();
    },
  });
  return {
    level: 'warn',
    format: winston.format.combine(),
    transports: [new winston.transports.Stream({ stream })],
  };
}
