import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { fastLaneAnswers } from '../upkeep/request-metrics';
import { findStatic, type StaticFolders } from './find-static';
import { readPlainGet } from './plain-get';
import type { Prepared } from './static-folder';

function headOf(status: string, { headers }: Prepared): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return `HTTP/1.1 ${status}\r\n${lines.join('')}Date: ${new Date().toUTCString()}\r\n\r\n`;
}

/**
 * Answers plain GETs for static files straight on the socket, with one write, which takes half the
 * CPU time of Node's request and response objects. At the first bytes that are anything else, the
 * connection is handed to the HTTP server for good, with those bytes unread.
 */
export class FastLane {
  private readonly sockets = new Set<Socket>();
  /** Whole answers. They hold a date, and so are kept for a second. */
  private readonly answers = new Map<Prepared, Buffer>();

  constructor(
    server: Server,
    private readonly folders: StaticFolders,
  ) {
    const httpListeners = server.listeners('connection');
    server.removeAllListeners('connection').on('connection', (socket: Socket) => {
      socket.setTimeout(server.keepAliveTimeout);
      this.serve(socket, () => httpListeners.forEach((listener) => listener.call(server, socket)));
    });
  }

  closeIdleConnections(): void {
    for (const socket of this.sockets) if (!socket.isPaused()) socket.destroySoon();
  }

  closeAllConnections(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  private wholeAnswer(prepared: Prepared): Buffer {
    let answer = this.answers.get(prepared);
    if (!answer) {
      if (this.answers.size === 0) setTimeout(() => this.answers.clear(), 1000).unref();
      answer = Buffer.concat([Buffer.from(headOf('200 OK', prepared)), prepared.body]);
      this.answers.set(prepared, answer);
    }
    return answer;
  }

  private serve(socket: Socket, handOver: () => void): void {
    const leave = (chunk: Buffer): void => {
      socket.setTimeout(0).pause().unshift(chunk);
      // After the tick that `unshift` has queued. That would pass the bytes on ahead of the `resume`
      // event, which then undoes the server's pause and lets an unread body pile up in memory.
      queueMicrotask(() => {
        if (socket.destroyed) return;
        for (const [event, listener] of listeners) socket.off(event, listener);
        this.sockets.delete(socket);
        handOver();
        socket.resume();
      });
    };

    const onData = (chunk: Buffer): void => {
      // A client that asks without reading is left to the HTTP server, which holds it back.
      const request = socket.writableLength === 0 ? readPlainGet(chunk) : undefined;
      const found = request && findStatic(this.folders, request.path);
      if (!request || !found) return leave(chunk);

      const write = (prepared: Prepared): void => {
        const isFresh = request.ifNoneMatch?.includes(prepared.headers.ETag);
        if (isFresh) fastLaneAnswers[304] += 1;
        else fastLaneAnswers[200] += 1;
        socket.write(isFresh ? headOf('304 Not Modified', prepared) : this.wholeAnswer(prepared));
      };
      const prepared = found.folder.prepare(found.file, request.acceptEncoding);
      if (!(prepared instanceof Promise)) return write(prepared);
      // Paused, so that a later request cannot be answered before this one.
      socket.pause();
      reading = prepared.then(write).then(() => void socket.resume(), drop);
    };

    let reading: Promise<void> | undefined;
    const drop = (): void => void socket.destroy();
    const listeners = Object.entries({
      data: onData,
      end: (): void => void Promise.resolve(reading).then(() => socket.end()),
      error: drop,
      timeout: drop,
      close: (): void => void this.sockets.delete(socket),
    });
    for (const [event, listener] of listeners) socket.on(event, listener);
    this.sockets.add(socket);
  }
}
