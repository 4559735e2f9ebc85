import { once } from 'node:events';
import net, { type Socket } from 'node:net';
import { freePort } from '../../../ops/support/ports';

export interface Relay {
  /** The database's URL, by way of the relay. */
  url: string;
  /** Breaks every connection, and takes new ones. */
  cut(): void;
  /** As a server that is down: connections break, and new ones are refused. */
  refuse(): void;
  /** As a server that hangs: connections are taken and stay open, and nothing is answered. */
  silence(): void;
  /** Passes new connections on again. Those that were silenced stay so. */
  mend(): Promise<void>;
  /** Once a connection has sent what matches, holds its last bytes back and runs `fault`. */
  when(pattern: RegExp, fault: () => void): Promise<void>;
  stop(): void;
}

/** A TCP relay in front of a test's own PostgreSQL. */
export async function startRelay(databaseUrl: string): Promise<Relay> {
  const target = new URL(databaseUrl);
  const port = await freePort();
  const clients = new Set<Socket>();
  const upstreams = new Map<Socket, Socket>();
  let isSilent = false;
  let trap: { pattern: RegExp; spring(): void; sent: Map<Socket, string> } | undefined;

  function pass(client: Socket, chunk: Buffer): void {
    const sent = (trap?.sent.get(client) ?? '') + chunk.toString();
    trap?.sent.set(client, sent);
    if (trap?.pattern.test(sent)) trap.spring();
    else upstreams.get(client)?.write(chunk);
  }

  const server = net.createServer({ noDelay: true }, (client) => {
    clients.add(client);
    client.on('data', (chunk: Buffer) => pass(client, chunk));
    client.on('error', () => undefined);
    client.on('close', () => {
      upstreams.get(client)?.destroy();
      upstreams.delete(client);
      clients.delete(client);
    });
    if (isSilent) return;
    const upstream = net.connect({
      port: Number(target.port),
      host: target.hostname,
      noDelay: true,
    });
    upstreams.set(client, upstream);
    upstream.on('data', (chunk) => client.write(chunk));
    upstream.on('error', () => undefined);
    upstream.on('close', () => upstreams.has(client) && client.end());
  });

  function cut(): void {
    for (const client of clients) client.destroy();
  }

  function refuse(): void {
    server.close();
    cut();
  }

  function silence(): void {
    isSilent = true;
    for (const upstream of upstreams.values()) upstream.destroy();
    upstreams.clear();
  }

  async function mend(): Promise<void> {
    isSilent = false;
    if (!server.listening) await once(server.listen(port, '127.0.0.1'), 'listening');
  }

  function when(pattern: RegExp, fault: () => void): Promise<void> {
    return new Promise((resolve) => {
      const spring = (): void => {
        trap = undefined;
        fault();
        resolve();
      };
      trap = { pattern, spring, sent: new Map() };
    });
  }

  await mend();
  const url = new URL(databaseUrl);
  url.host = `127.0.0.1:${port}`;
  return { url: url.href, cut, refuse, silence, mend, when, stop: refuse };
}
