import { StartupError } from '../../runtime/startup-error';

type Variables = Readonly<Record<string, string | undefined>>;

export interface S3Settings {
  /** Unset for Amazon's own. */
  endpoint: string | undefined;
  region: string;
  bucket: string;
  /** Empty, or ending in a slash. */
  prefix: string;
  /** Unset where the operator has named another source of credentials. */
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string } | undefined;
}

const BUCKET = /^\w[\w.-]{1,254}$/;
const FOLDER = /^[\w-][\w.-]*$/;
const OTHER_SOURCES = [
  'AWS_PROFILE',
  'AWS_WEB_IDENTITY_TOKEN_FILE',
  'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI',
  'AWS_CONTAINER_CREDENTIALS_FULL_URI',
];

function firstOf(env: Variables, ...names: string[]): string | undefined {
  return names.map((name) => env[name]?.trim()).find(Boolean);
}

export function allowsInstanceRole(env: Variables): boolean {
  return firstOf(env, 'AWS_EC2_METADATA_DISABLED') === 'false';
}

function credentialsOf(env: Variables): S3Settings['credentials'] {
  const accessKeyId = firstOf(env, 'AWS_ACCESS_KEY_ID');
  const secretAccessKey = firstOf(env, 'AWS_SECRET_ACCESS_KEY');
  if (accessKeyId && secretAccessKey)
    return { accessKeyId, secretAccessKey, sessionToken: firstOf(env, 'AWS_SESSION_TOKEN') };
  const hasOtherSource = firstOf(env, ...OTHER_SOURCES) !== undefined || allowsInstanceRole(env);
  if (hasOtherSource && !accessKeyId && !secretAccessKey) return undefined;
  throw new StartupError('S3_URL needs both AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.');
}

function endpointOf(env: Variables): string | undefined {
  const typed = firstOf(env, 'AWS_ENDPOINT_URL_S3', 'AWS_ENDPOINT_URL');
  if (!typed || (/^https?:\/\//.test(typed) && URL.canParse(typed))) return typed;
  throw new StartupError(
    'AWS_ENDPOINT_URL must be an address that starts with http:// or https://.',
  );
}

export function readS3Settings(s3Url: string, env: Variables): S3Settings {
  const { protocol, username, password, host, origin, pathname, search, hash } = new URL(s3Url);
  if (username || password) {
    throw new StartupError(
      'S3_URL must hold no key: put it in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.',
    );
  }
  const namesServer = protocol !== 's3:';
  const steps = pathname.split('/').filter(Boolean);
  const [bucket = '', ...folders] = namesServer ? steps : [host, ...steps];
  if (!BUCKET.test(bucket) || !folders.every((name) => FOLDER.test(name)) || search || hash) {
    throw new StartupError(
      'S3_URL must be s3://bucket or https://host/bucket, with at most a /prefix of plain letters, digits, dots and dashes.',
    );
  }
  return {
    endpoint: namesServer ? origin : endpointOf(env),
    region: firstOf(env, 'AWS_REGION', 'AWS_DEFAULT_REGION') ?? 'us-east-1',
    bucket,
    prefix: folders.map((name) => `${name}/`).join(''),
    credentials: credentialsOf(env),
  };
}
