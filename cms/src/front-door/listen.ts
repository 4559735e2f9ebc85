import { once } from 'node:events';
import { createServer } from 'node:http';
import { HOUR, MINUTE, SECOND } from '../db/time';
import { config } from '../runtime/current-config';
import { reasonOf } from '../runtime/log';
import { StartupError } from '../runtime/startup-error';
import { registry } from '../upkeep/metrics';
import { measureRequests } from '../upkeep/request-metrics';
import { FastLane } from './fast-lane';
import { createFrontDoor, type Rooms } from './front-door';
import { closedInOutage, overtakenByOutage } from './outage-gate';
import { refuseUnreadable } from './refuse-unreadable';

const GRACE_MS = 5 * SECOND;

export interface OpenDoor {
  /** Takes no new request, and gives those under way a moment to finish. */
  close(): Promise<void>;
}

export async function listen(rooms: Rooms): Promise<OpenDoor> {
  const { host, port, metricsToken } = config();
  const door = createFrontDoor({
    ...rooms,
    api: closedInOutage(rooms.api),
    preview: closedInOutage(rooms.preview),
    panel: closedInOutage(overtakenByOutage(rooms.panel)),
    graphql: closedInOutage(overtakenByOutage(rooms.graphql)),
  });
  // A large report may take long on a slow line. Idle connections outlast a proxy's usual minute,
  // so that it is never our side that closes one under a request.
  const server = createServer(
    { requestTimeout: 2 * HOUR, headersTimeout: MINUTE, keepAliveTimeout: 75 * SECOND },
    metricsToken ? measureRequests(registry, door) : door,
  );
  // A client that stalls in the middle of a request loses its connection.
  server.setTimeout(2 * MINUTE);
  server.on('clientError', refuseUnreadable);
  const lanes = [server, new FastLane(server, rooms)];
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartupError(`Cannot listen on port ${port} of ${host}: ${reasonOf(error)}`);
  }

  async function close(): Promise<void> {
    const idle = setInterval(() => lanes.forEach((lane) => lane.closeIdleConnections()), 50);
    const impatience = setTimeout(
      () => lanes.forEach((lane) => lane.closeAllConnections()),
      GRACE_MS,
    );
    await new Promise((resolve) => server.close(resolve));
    clearInterval(idle);
    clearTimeout(impatience);
  }
  return { close };
}
