import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../db/time';
import { log } from '../../runtime/log';
import { currentRequest } from '../../runtime/request-context';
import { StorageFailure } from '../storage-failure';

/** How long the server may be silent. A transfer that moves may take any time. */
export const PATIENCE_MS = 20 * SECOND;
const SILENT = `no answer within ${PATIENCE_MS / SECOND} seconds`;
const PAUSES_MS = [100, 400];

type S3Error = NodeJS.ErrnoException & { $metadata?: { httpStatusCode?: number } };

export interface Attempt {
  abortSignal: AbortSignal;
  /** Says that bytes have moved. */
  progress(): void;
}

export function statusOf(error: unknown): number | undefined {
  return (error as S3Error).$metadata?.httpStatusCode;
}

function describe(error: unknown): string {
  const { name, message, code } = error as S3Error;
  const status = statusOf(error);
  const reason = status ? `${status} ${name}: ${message}` : message || String(code);
  return reason.replace(/\s+/g, ' ').slice(0, 300);
}

function failure(reason: string): StorageFailure {
  // A request's refusal is logged by its code alone. Workers and commands print the message.
  if (currentRequest()) log('error', 'storage failed', { reason });
  return new StorageFailure(reason);
}

/** Every request that we make can be repeated without harm. */
export async function ask<T>(send: (attempt: Attempt) => Promise<T>): Promise<T> {
  for (const pauses = [...PAUSES_MS]; ;) {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(), PATIENCE_MS);
    try {
      return await send({ abortSignal: silence.signal, progress: () => void timer.refresh() });
    } catch (error) {
      if (silence.signal.aborted) throw failure(SILENT);
      const status = statusOf(error) ?? 500;
      const pause = status >= 500 || status === 429 ? pauses.shift() : undefined;
      if (pause === undefined) throw failure(describe(error));
      await sleep(pause);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Fails if the server falls silent while bytes are wanted, and frees the socket however it ends. */
export function watched(body: Readable): Readable {
  let timer: NodeJS.Timeout | undefined;
  const output = new Readable({
    read(): void {
      clearTimeout(timer);
      timer = setTimeout(() => output.destroy(failure(SILENT)), PATIENCE_MS);
      body.resume();
    },
    destroy(error, done): void {
      clearTimeout(timer);
      body.destroy();
      done(error);
    },
  });
  const pass = (chunk: Buffer | null): void => {
    clearTimeout(timer);
    if (!output.push(chunk)) body.pause();
  };
  body
    .on('data', pass)
    .on('end', () => pass(null))
    .on('error', (error) => output.destroyed || output.destroy(failure(describe(error))));
  // It may fail before its reader has arrived, who then finds it so.
  return output.on('error', () => {});
}
