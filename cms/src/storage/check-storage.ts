import { config } from '../runtime/current-config';
import { StartupError } from '../runtime/startup-error';
import { writeNote } from './s3/notes';
import { LARGEST_OBJECT_MB, s3Store } from './s3/s3-store';
import { StorageFailure } from './storage-failure';
import { holdsAnyFile, isS3, privateStore } from './stores';

const TRIAL = 'write-check';

const ADVICE: [RegExp, string][] = [
  [/NoSuchBucket/, 'Create the bucket, or correct its name in S3_URL.'],
  [/Redirect|HeaderMalformed|Region/, 'Set AWS_REGION to the region of the bucket.'],
  [/TimeTooSkewed/, 'Set this machine’s clock.'],
  [/InvalidAccessKey|Signature|Token/, 'Check AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.'],
  [/failed: 403/, 'Check the key, which must list, read, write and delete in the bucket.'],
];

/** Refuses a bucket that cannot be used, before anything depends on it. */
export async function checkStorage({ writes = true } = {}): Promise<void> {
  if (!isS3()) return;
  if (config().maxUploadMb > LARGEST_OBJECT_MB)
    throw new StartupError(`With S3_URL, MAX_UPLOAD_MB must be at most ${LARGEST_OBJECT_MB}.`);
  try {
    // A listing first: some servers answer a write to a mistyped bucket by making it.
    await holdsAnyFile(privateStore());
    if (!writes) return;
    await writeNote(TRIAL, 'Mihenk can write here.');
    await s3Store('').remove(TRIAL);
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
    const [, advice = 'Check the address, and that the server is running.'] =
      ADVICE.find(([sign]) => sign.test(error.message)) ?? [];
    throw new StartupError(`${error.message.replace(/\.$/, '')}. ${advice}`);
  }
}
