import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { keepStatements } from './keep-statements';

export interface Statement {
  sql: string;
  bindings: readonly unknown[];
}

// The body of a worker thread. A failed query ends it, which its owner hears as an error.
const connection = new Database(workerData as string, { readonly: true, fileMustExist: true });
keepStatements(connection);

parentPort?.on('message', ({ sql, bindings }: Statement) => {
  const values = bindings.map((value) => (typeof value === 'boolean' ? Number(value) : value));
  parentPort?.postMessage(connection.prepare(sql).all(values));
});
