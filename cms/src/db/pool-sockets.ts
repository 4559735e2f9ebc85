import { Socket } from 'node:net';
import { isDatabaseAway } from './outage';

const sockets = new Set<Socket>();

function cut(socket: Socket): void {
  socket.destroy(new Error('Connection terminated: the database does not answer'));
}

/** For the pool's connections. During an outage each fails at once, so that nothing queues up. */
export function createPoolSocket(): Socket {
  const socket = new Socket();
  sockets.add(socket.once('close', () => sockets.delete(socket)));
  if (isDatabaseAway()) process.nextTick(cut, socket);
  return socket;
}

/**
 * Fails the queries that wait for a silent server. A time limit on queries could not tell those
 * from a long migration or a wait for a lock.
 */
export function cutPoolSockets(): void {
  sockets.forEach(cut);
}
