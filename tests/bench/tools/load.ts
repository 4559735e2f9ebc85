import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { createScratch } from '../../../ops/support/scratch';
import { requireProgram } from './require-program';

export interface Load {
  url: string;
  headers?: Record<string, string>;
  /** Makes it a POST of JSON. */
  body?: unknown;
  /** The process whose CPU time is counted. */
  pid: number;
}

export interface LoadResult {
  perSecond: number;
  cpuMicroseconds: number;
}

const CONNECTIONS = 20;

const SUMMARY = `function done(summary)
  local e = summary.errors
  print("RESULT", summary.requests, summary.duration, e.connect + e.read + e.write + e.status)
end`;

/** User and system time of all of a process's threads. */
export function cpuSeconds(pid: number): number {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const [user, system] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12);
  return (Number(user) + Number(system)) / Number(execFileSync('getconf', ['CLK_TCK']));
}

/** By wrk, since a generator in Node would be slower than the servers that it measures. */
export async function applyLoad(load: Load, seconds: number): Promise<LoadResult> {
  const { url, headers = {}, body, pid } = load;
  const post = `wrk.method = "POST"
    wrk.headers["Content-Type"] = "application/json"
    wrk.body = [==[${JSON.stringify(body)}]==]`;
  const scratch = await createScratch({ 'load.lua': `${body ? post : ''}\n${SUMMARY}` });
  const args = [
    ...['--threads', '1', '--connections', `${CONNECTIONS}`, '--duration', `${seconds}s`],
    ...Object.entries(headers).flatMap((header) => ['--header', header.join(': ')]),
    ...['--script', `${scratch.folder}/load.lua`, url],
  ];

  const cpuBefore = cpuSeconds(pid);
  const { stdout } = await promisify(execFile)(requireProgram('wrk'), args).finally(scratch.stop);
  const cpu = cpuSeconds(pid) - cpuBefore;

  const [requests, microseconds, failures] = (stdout.split('RESULT')[1]?.match(/\d+/g) ?? []).map(
    Number,
  );
  if (!requests || !microseconds || failures !== 0) throw new Error(`Requests failed:\n${stdout}`);
  return { perSecond: (requests / microseconds) * 1e6, cpuMicroseconds: (cpu / requests) * 1e6 };
}
