import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { HOUR, MINUTE, SECOND } from '../db/time';
import { config } from '../runtime/current-config';
import { reasonOf } from '../runtime/log';
import { StartupError } from '../runtime/startup-error';

const GRACE_MS = 5 * SECOND;

export async function listen(frontDoor: RequestListener): Promise<Server> {
  const { host, port } = config();
  // A large report may take long on a slow line. Idle connections outlast a proxy's usual minute,
  // so that it is never our side that closes one under a request.
  const server = createServer(
    { requestTimeout: 2 * HOUR, headersTimeout: MINUTE, keepAliveTimeout: 75 * SECOND },
    frontDoor,
  );
  // A client that stalls in the middle of a request loses its connection.
  server.setTimeout(2 * MINUTE);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartupError(`Cannot listen on port ${port} of ${host}: ${reasonOf(error)}`);
  }
  return server;
}

/** Takes no new request, and gives those under way a moment to finish. */
export async function close(server: Server): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const impatience = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(idle);
  clearTimeout(impatience);
}
