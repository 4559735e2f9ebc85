import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { StartupError } from '../../cms/src/runtime/startup-error';
import { freePort } from '../../ops/support/ports';
import { findProgram } from '../../ops/support/programs';
import { fromRoot } from '../../ops/support/root';
import { createScratch } from '../../ops/support/scratch';
import { launch } from './launch';
import { waitFor } from './wait';

const BUCKET = 'mihenk';
const REGION = 'us-east-1';
const SERVICES = ['master', 'volume', 'filer', 's3'];

export interface S3 {
  /** The product's variables, for a place of its own in the bucket. */
  env: Record<'S3_URL' | 'AWS_ACCESS_KEY_ID' | 'AWS_SECRET_ACCESS_KEY' | 'AWS_REGION', string>;
  endpoint: string;
  bucket: string;
  client: S3Client;
  stop(): Promise<void>;
}

function findWeed(): string {
  const found = findProgram(['weed'], [fromRoot('node_modules/.cache/programs/bin')]);
  if (found) return found;
  throw new StartupError("SeaweedFS's weed was not found: install seaweedfs from conda-forge.");
}

/** Each service listens twice, for HTTP and for gRPC. */
async function portFlags(): Promise<Map<string, number>> {
  const flags = new Map<string, number>();
  for (const flag of SERVICES.flatMap((name) => [`${name}.port`, `${name}.port.grpc`])) {
    let port = await freePort();
    while ([...flags.values()].includes(port)) port = await freePort();
    flags.set(flag, port);
  }
  return flags;
}

/** A throwaway SeaweedFS on loopback, which answers only to its own key, with an empty bucket. */
export async function startS3(): Promise<S3> {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const weed = findWeed();
  const accessKey = randomBytes(10).toString('hex');
  const secretKey = randomBytes(20).toString('hex');
  const identity = { name: 'mihenk', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  const scratch = await createScratch({ 's3.json': JSON.stringify({ identities: [identity] }) });
  const ports = await portFlags();
  const server = launch(
    [
      weed,
      'server',
      `-dir=${scratch.folder}`,
      '-ip=127.0.0.1',
      '-ip.bind=127.0.0.1',
      '-master.peers=none',
      '-master.telemetry=false',
      '-master.volumeSizeLimitMB=64',
      '-volume.max=64',
      '-volume.minFreeSpace=0',
      '-filer',
      `-filer.localSocket=${path.join(scratch.folder, 'filer.sock')}`,
      '-s3',
      '-s3.config=s3.json',
      '-s3.port.iceberg=0',
      `-s3.localSocket=${path.join(scratch.folder, 's3.sock')}`,
      ...[...ports].map(([flag, port]) => `-${flag}=${port}`),
    ],
    { cwd: scratch.folder, env: { HOME: scratch.folder } },
  );
  const endpoint = `http://127.0.0.1:${ports.get('s3.port')}`;
  const client = new S3Client({
    endpoint,
    region: REGION,
    forcePathStyle: true,
    defaultsMode: 'standard',
    maxAttempts: 1,
    credentials: { accessKeyId: accessKey, secretAccessKey: secretKey },
  });

  async function stop(): Promise<void> {
    client.destroy();
    await server.kill();
    await scratch.stop();
    // SeaweedFS has no flag for where these go.
    for (const name of SERVICES)
      await rm(`/tmp/seaweedfs-${name}-grpc-${ports.get(`${name}.port.grpc`)}.sock`, {
        force: true,
      });
  }

  /** The port opens some time before there is a volume to write to. */
  async function takesWrites(): Promise<boolean> {
    if (server.child.exitCode !== null) throw new Error('SeaweedFS ended.');
    await client.send(new CreateBucketCommand({ Bucket: BUCKET })).catch(() => undefined);
    const write = new PutObjectCommand({ Bucket: BUCKET, Key: 'ready', Body: 'ready' });
    return client.send(write).then(Boolean, () => false);
  }

  await waitFor('SeaweedFS', takesWrites, { everyMs: 250 }).catch(async (error: unknown) => {
    await stop();
    throw new Error(`${String(error)}\n${server.output().slice(-4000)}`);
  });

  return {
    env: {
      S3_URL: `${endpoint}/${BUCKET}/data`,
      AWS_ACCESS_KEY_ID: accessKey,
      AWS_SECRET_ACCESS_KEY: secretKey,
      AWS_REGION: REGION,
    },
    endpoint,
    bucket: BUCKET,
    client,
    stop,
  };
}
