import { randomUUID } from 'node:crypto';
import { rm, statfs, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type { Probe } from '@mihenk/shared/contracts/dashboard';
import { table, transaction } from '../../db/database';
import { readStoredValue, writeStoredValue } from '../../db/stored-values';
import { fromNow, MINUTE } from '../../db/time';
import { config, dataPath } from '../../runtime/current-config';
import { privateStore } from '../../storage/stores';
import { hashPassword, verifyPassword, type Throttle } from '../account/hashing';
import { isMailConfigured } from '../mail/deliver-mail';
import { readDelivery } from '../redeploy/delivery';
import type { SiteBuilds } from '../site-build/site-builds';

// Each does in small what the real work does, and throws if that fails.

type Outcome = Promise<Probe['state']>;

const MEGABYTE = 1024 * 1024;
const UNTHROTTLED: Throttle = {
  check: () => Promise.resolve(),
  countFailure: () => Promise.resolve(),
};

function expectSame(written: string, read: string | undefined): void {
  if (written !== read) throw new Error('What was read back is not what was written');
}

export async function probeDatabase(): Outcome {
  const value = randomUUID();
  await transaction(async () => {
    await writeStoredValue('probe', value);
    expectSame(value, await readStoredValue('probe'));
  });
  return 'ok';
}

export async function probeStorage(): Outcome {
  const key = randomUUID();
  const store = privateStore();
  const scratch = path.join(dataPath('temporary'), key);
  // Listed as loose, so that the sweep finds it if the process is killed halfway.
  await table('loose_files').insert({ file_key: key, remove_after: fromNow(MINUTE) });
  try {
    await writeFile(scratch, key);
    await store.put(key, scratch);
    expectSame(key, await text(await store.read(key)));
  } finally {
    await Promise.allSettled([
      rm(scratch, { force: true }),
      store.remove(key).then(() => table('loose_files').where({ file_key: key }).delete()),
    ]);
  }
  const { bavail, bsize } = await statfs(dataPath('temporary'));
  return bavail * bsize < 2 * config().maxUploadMb * MEGABYTE ? 'low' : 'ok';
}

/** The caller's own session has been read and accepted by now, which leaves the passwords. */
export async function probeSignIn(): Outcome {
  const password = randomUUID();
  if (!(await verifyPassword(await hashPassword(password), password, UNTHROTTLED)))
    throw new Error('A password does not match its own hash');
  return 'ok';
}

/** Connects and signs in to the SMTP server, and sends nothing. */
export async function probeMail(): Outcome {
  if (!isMailConfigured()) return 'off';
  const { provider } = strapi.plugin('email') as unknown as {
    provider: { verify(): Promise<unknown> };
  };
  await provider.verify();
  return 'ok';
}

export async function probeSite(builds: SiteBuilds): Outcome {
  const { state, reason } = await builds.state();
  if (state === 'failed') throw new Error(reason ?? 'The last build failed');
  return state === 'building' ? 'busy' : 'ok';
}

/** Tells how the last delivery went, since a trial one would set off a deployment. */
export async function probeRedeploy(): Outcome {
  const delivery = await readDelivery();
  if (delivery?.reason) throw new Error(delivery.reason);
  return delivery?.dueAt === null ? 'ok' : 'busy';
}
