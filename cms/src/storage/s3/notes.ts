import { ask, statusOf } from './ask';
import { connection } from './connection';

// Short texts about the storage itself, beside its two folders.

export async function writeNote(name: string, text: string): Promise<void> {
  const { s3, bucket, prefix } = await connection();
  await ask(({ abortSignal }) =>
    s3.putObject({ Bucket: bucket, Key: prefix + name, Body: text }, { abortSignal }),
  );
}

export async function readNote(name: string): Promise<string | undefined> {
  const { s3, bucket, prefix } = await connection();
  return ask(({ abortSignal }) =>
    s3.getObject({ Bucket: bucket, Key: prefix + name }, { abortSignal }).then(
      ({ Body }) => Body?.transformToString(),
      (error: unknown) => {
        if (statusOf(error) !== 404) throw error;
        return undefined;
      },
    ),
  );
}
