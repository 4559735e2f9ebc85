import { randomBytes } from 'node:crypto';
import { freePort } from '../../ops/support/ports';
import { createTestDatabase } from './database';
import type { Variables } from './launch';
import { NO_FIRST_ADMIN, startProduct, type Product } from './product';
import { startS3 } from './s3';
import { startShippedNginx, type Proxy } from './shipped-nginx';
import { startSmtp, type Smtp } from './smtp';

export interface Cluster {
  proxy: Proxy;
  mail: Smtp;
  /** Each has a `DATA_DIR` of its own. */
  instances: Product[];
  /** What every instance was started with. */
  env: Variables;
  stop(): Promise<void>;
}

interface Part {
  stop(): Promise<void>;
}

/** Two instances that boot at once on an empty database, with S3, SMTP and nginx with TLS. */
export async function startCluster(variables: Variables = {}): Promise<Cluster> {
  const parts: Part[] = [];
  async function add<Started extends Part>(starting: Promise<Started>): Promise<Started> {
    const part = await starting;
    parts.push(part);
    return part;
  }
  async function stop(): Promise<void> {
    const failures: unknown[] = [];
    for (const part of parts.toReversed())
      await part.stop().catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  try {
    const database = await createTestDatabase();
    if (!database) throw new Error('There is no PostgreSQL: run this with `npm run test:cluster`.');
    parts.push({ stop: database.drop });
    const ports: [number, number] = [await freePort(), await freePort()];
    const proxy = await add(startShippedNginx(ports));
    const mail = await add(startSmtp());
    const env = {
      ...NO_FIRST_ADMIN,
      ...(await add(startS3())).env,
      DATABASE_URL: database.url,
      SMTP_URL: mail.url,
      PUBLIC_URL: proxy.url,
      TRUST_PROXY: '1',
      APP_SECRET: randomBytes(32).toString('hex'),
      ...variables,
    };
    const booting = ports.map((port) => add(startProduct({ env: { ...env, PORT: String(port) } })));
    // If one fails, the other must be among the parts before they are stopped.
    await Promise.allSettled(booting);
    return { proxy, mail, instances: await Promise.all(booting), env, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
