import { isConnectionLoss, isDatabaseAway } from '../db/outage';
import { LOG_LEVELS, type LogLevel } from './config';
import { config } from './current-config';
import { currentRequest } from './request-context';

type Fields = Record<string, string | number | boolean | undefined>;

/** One JSON line. Fields are plain values named one by one, so no body or header slips in. */
export function log(level: LogLevel, message: string, fields: Fields = {}): void {
  if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(config().logLevel)) return;
  const request = currentRequest();
  const line = {
    time: new Date().toISOString(),
    level,
    message,
    requestId: request?.requestId,
    actorId: request?.actor?.id,
    ...fields,
  };
  process.stdout.write(`${JSON.stringify(line)}\n`);
}

/** An outage is logged once, and not again for all that fails of it. */
export function logError(message: string, error: unknown): void {
  log(isDatabaseAway() && isConnectionLoss(error) ? 'debug' : 'error', message, {
    error: error instanceof Error ? (error.stack ?? error.message) : String(error),
  });
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
