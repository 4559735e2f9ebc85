import { readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { unique } from '../../../ops/testing/samples';

/** Variables with which a server and its children note each host that they connect to. */
export function noteConnections() {
  const file = path.join(tmpdir(), unique('mihenk-connections'));
  const preload = `
    import { appendFileSync } from 'node:fs';
    import { Socket } from 'node:net';
    const { connect } = Socket.prototype;
    Socket.prototype.connect = function (...args) {
      const [to, second] = args.flat();
      const host = to.host ?? (typeof second === 'string' ? second : 'localhost');
      if (!to.path) appendFileSync(${JSON.stringify(file)}, process.pid + ' ' + host + '\\n');
      return connect.apply(this, args);
    };`;
  return {
    env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(preload)}` },
    async read() {
      const lines = (await readFile(file, 'utf8')).trim().split('\n');
      const column = (index) => [...new Set(lines.map((line) => line.split(' ')[index]))];
      return { processes: column(0), hosts: column(1) };
    },
    remove: () => rm(file, { force: true }),
  };
}
