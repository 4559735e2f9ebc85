import { readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Variables } from './launch';
import { unique } from './samples';

export interface ConnectionNotes {
  env: Variables;
  /** The arguments of each process watched, the ids of those that connected, and where to. */
  read(): Promise<{ commands: string[]; callers: string[]; hosts: string[] }>;
  remove(): Promise<void>;
}

/** Variables with which a process and its children note each host that they connect to. */
export function noteConnections(): ConnectionNotes {
  const file = path.join(tmpdir(), unique('mihenk-connections'));
  const preload = `
    import { appendFileSync } from 'node:fs';
    import { Socket } from 'node:net';
    const note = (entry) => appendFileSync(${JSON.stringify(file)}, JSON.stringify(entry) + '\\n');
    note({ command: process.argv.slice(1).join(' ') });
    const { connect } = Socket.prototype;
    Socket.prototype.connect = function (...args) {
      const [to, second] = args.flat();
      const host = to.host ?? (typeof second === 'string' ? second : 'localhost');
      if (!to.path) note({ caller: String(process.pid), host });
      return connect.apply(this, args);
    };`;
  return {
    env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(preload)}` },
    async read(): ReturnType<ConnectionNotes['read']> {
      const lines = (await readFile(file, 'utf8')).trim().split('\n');
      const notes = lines.map((line) => JSON.parse(line) as Record<string, string>);
      const column = (name: string): string[] => [
        ...new Set(notes.flatMap((note) => note[name] ?? [])),
      ];
      return { commands: column('command'), callers: column('caller'), hosts: column('host') };
    },
    remove: () => rm(file, { force: true }),
  };
}
