import { once } from 'node:events';
import net from 'node:net';
import { GetObjectCommand, ListObjectsV2Command } from '@aws-sdk/client-s3';
import { sha256 } from './backups';

/** The names of the objects below a folder of the bucket, such as `data/files/`. */
export async function namesIn({ client, bucket }, Prefix) {
  const { Contents = [] } = await client.send(new ListObjectsV2Command({ Bucket: bucket, Prefix }));
  return Contents.map(({ Key }) => Key.slice(Prefix.length)).sort();
}

export async function hashesInS3(s3, prefix) {
  const hashes = {};
  for (const name of await namesIn(s3, prefix)) {
    const get = new GetObjectCommand({ Bucket: s3.bucket, Key: prefix + name });
    hashes[name] = sha256(await (await s3.client.send(get)).Body.transformToByteArray());
  }
  return hashes;
}

/** Stands between the product and the S3 server, so that a test can watch or cut the line. */
export async function startLine(endpoint) {
  const sockets = new Map();
  const line = { isCut: false, onRequest: () => {} };
  const server = net.createServer((near) => {
    if (line.isCut) return near.resetAndDestroy();
    const far = net.connect(Number(new URL(endpoint).port), '127.0.0.1');
    sockets.set(near, '');
    near.on('data', (chunk) => {
      const [request] = /^[A-Z]{3,6} \/\S+/.exec(chunk.toString('latin1', 0, 500)) ?? [];
      if (!request) return;
      sockets.set(near, request);
      line.onRequest(request);
    });
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      socket.on('error', () => {});
      socket.on('close', () => {
        sockets.delete(near);
        near.destroy();
        far.destroy();
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(line, {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Of each open connection, the latest request. */
    requests: () => [...sockets.values()],
    cut() {
      line.isCut = true;
      for (const socket of sockets.keys()) socket.destroy();
    },
    mend: () => void (line.isCut = false),
    stop() {
      line.cut();
      server.close();
    },
  });
}
