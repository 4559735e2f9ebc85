import { EventEmitter } from 'node:events';

// Whether PostgreSQL is out of reach, as `watch-database.ts` last found. SQLite never is.

/** Node's, then PostgreSQL's for a server that stops, starts or is full, then SQLite's. */
const LOSS_CODE =
  /^(ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|EAI_AGAIN|ENOTFOUND|0800\d|57P0[123]|53300|SQLITE_BUSY)$/;
/** The driver and the pools give these no code. */
const LOSS_MESSAGE =
  /Connection terminated|is not queryable|timeout expired|timeout exceeded when trying to connect|Query read timeout|Timeout acquiring a connection/;

export const outageEvents = new EventEmitter<{ began: []; ended: [] }>().setMaxListeners(0);

let isAway = false;

export function isDatabaseAway(): boolean {
  return isAway;
}

export function setDatabaseAway(away: boolean): void {
  isAway = away;
  outageEvents.emit(away ? 'began' : 'ended');
}

/** Whether the same request may well succeed in a moment. */
export function isConnectionLoss(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    ('code' in error && LOSS_CODE.test(String(error.code))) || LOSS_MESSAGE.test(error.message)
  );
}
