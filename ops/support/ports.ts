import { randomInt } from 'node:crypto';
import dgram from 'node:dgram';
import { once } from 'node:events';
import net from 'node:net';

// Above 10080, which browsers and `fetch` refuse. Below the range that the system gives to outgoing
// connections, one of which could otherwise take the port while a server is booting or restarting.
const [LOWEST, HIGHEST] = [10_081, 30_000];

/**
 * The port's UDP twin stays bound until this process ends, so that no other caller, in any process,
 * is given the port while its server is down.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(LOWEST, HIGHEST);
    const claim = dgram.createSocket('udp4').unref();
    try {
      await once(claim.bind(port, '127.0.0.1'), 'listening');
      const probe = net.createServer().listen(port, '127.0.0.1');
      await once(probe, 'listening');
      await once(probe.close(), 'close');
      return port;
    } catch (error) {
      claim.close();
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    }
  }
}
