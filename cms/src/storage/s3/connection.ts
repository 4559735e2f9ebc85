import type { S3 } from '@aws-sdk/client-s3';
import { config } from '../../runtime/current-config';
import { allowsInstanceRole, readS3Settings } from './settings';

export interface Connection {
  s3: S3;
  bucket: string;
  prefix: string;
}

const quiet = (): void => {};

async function connect(s3Url: string): Promise<Connection> {
  const { bucket, prefix, ...settings } = readS3Settings(s3Url, process.env);
  // Left to itself, the SDK ends every search for credentials at the cloud's metadata address.
  process.env.AWS_EC2_METADATA_DISABLED = String(!allowsInstanceRole(process.env));
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const sdk = await import('@aws-sdk/client-s3');
  // With a limit on sockets, a few slow downloads would hold up everything else.
  const agent = { keepAlive: true, maxSockets: Infinity };
  const s3 = new sdk.S3({
    ...settings,
    forcePathStyle: settings.endpoint !== undefined,
    ignoreConfiguredEndpointUrls: true,
    defaultsMode: 'standard',
    // The SDK cannot send a stream twice, and would take a slow reader for a silent server.
    maxAttempts: 1,
    requestHandler: { socketTimeout: 0, httpAgent: agent, httpsAgent: agent },
    // Not every compatible server takes Amazon's newer checksums. All of them take Content-MD5.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    logger: { debug: quiet, info: quiet, warn: quiet, error: quiet },
  });
  return { s3, bucket, prefix };
}

const connections = new Map<string, Promise<Connection>>();

/** The SDK is loaded at the first use, so an installation on disk carries none of it. */
export function connection(): Promise<Connection> {
  const { s3Url } = config();
  if (!s3Url) throw new Error('S3 was used without S3_URL');
  const made = connections.get(s3Url) ?? connect(s3Url);
  connections.set(s3Url, made);
  return made;
}
