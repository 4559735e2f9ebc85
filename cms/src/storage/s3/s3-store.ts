import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { noSuchFile, type FileStore, type StoredFile } from '../file-store';
import { ask, statusOf, watched } from './ask';
import { connection, type Connection } from './connection';

/** S3 takes 5 GiB in one request. */
export const LARGEST_OBJECT_MB = 5 * 1024;

/** For `catch`. 412 is the answer for a version that has been replaced. */
function ifAbsent(error: unknown): undefined {
  if (statusOf(error) !== 404 && statusOf(error) !== 412) throw error;
  if ((error as Error).name === 'NoSuchBucket') throw error;
  return undefined;
}

/** With the digest, the server refuses bytes that were damaged on the way. */
async function measure(file: string): Promise<{ ContentLength: number; ContentMD5: string }> {
  const hash = createHash('md5');
  let size = 0;
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    hash.update(chunk);
    size += chunk.length;
  }
  return { ContentLength: size, ContentMD5: hash.digest('base64') };
}

async function* chunksOf(file: string, progress: () => void): AsyncGenerator<Buffer> {
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    progress();
    yield chunk;
  }
}

/** The objects whose names begin with this, below the prefix of `S3_URL`. */
export function s3Store(folder: string): FileStore {
  async function locate(
    key: string,
  ): Promise<{ s3: Connection['s3']; Bucket: string; Key: string }> {
    const { s3, bucket, prefix } = await connection();
    return { s3, Bucket: bucket, Key: prefix + folder + key };
  }

  return {
    async put(key, scratchFile): Promise<void> {
      const { s3, ...object } = await locate(key);
      const measures = await measure(scratchFile);
      await ask(async ({ abortSignal, progress }) => {
        const Body = Readable.from(chunksOf(scratchFile, progress), { objectMode: false });
        // The SDK does not listen. A body that breaks off leaves the request to run out of time.
        Body.on('error', () => {});
        await s3
          .putObject({ ...object, ...measures, Body }, { abortSignal })
          .finally(() => Body.destroy());
      });
      await rm(scratchFile, { force: true });
    },
    async read(key, range, version): Promise<Readable> {
      const { s3, ...object } = await locate(key);
      const wanted = {
        Range: range && `bytes=${range.start}-${range.end}`,
        IfMatch: version && `"${version}"`,
      };
      const found = await ask(({ abortSignal }) =>
        s3.getObject({ ...object, ...wanted }, { abortSignal }).catch(ifAbsent),
      );
      if (!found) throw noSuchFile(key);
      return watched(found.Body as Readable);
    },
    async find(key): Promise<StoredFile | undefined> {
      const { s3, ...object } = await locate(key);
      const found = await ask(({ abortSignal }) =>
        s3.headObject(object, { abortSignal }).catch(ifAbsent),
      );
      const version = String(found?.ETag).replaceAll('"', '');
      return found && { size: Number(found.ContentLength), version };
    },
    async *keys(): AsyncGenerator<string> {
      const { s3, Bucket, Key: Prefix } = await locate('');
      let ContinuationToken: string | undefined;
      do {
        const page = await ask(({ abortSignal }) =>
          s3.listObjectsV2({ Bucket, Prefix, ContinuationToken }, { abortSignal }),
        );
        const keys = (page.Contents ?? []).map(({ Key = '' }) => Key.slice(Prefix.length));
        // What lies deeper is another prefix's, or a console's stand-in for a folder.
        yield* keys.filter((key) => key !== '' && !key.includes('/'));
        ContinuationToken = page.NextContinuationToken;
      } while (ContinuationToken);
    },
    async remove(key): Promise<void> {
      const { s3, ...object } = await locate(key);
      await ask(({ abortSignal }) => s3.deleteObject(object, { abortSignal }).catch(ifAbsent));
    },
  };
}
