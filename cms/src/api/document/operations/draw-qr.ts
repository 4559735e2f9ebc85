import { Readable } from 'node:stream';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { documents } from '@mihenk/shared/contracts/documents';
import { verificationPath } from '@mihenk/shared/verification-code';
import QRCode from 'qrcode';
import { disposition } from '../../../http/disposition';
import { uploadHeaders } from '../../../http/security-headers';
import type { Stream } from '../../../http/send-bytes';
import { isHttps, publicLink } from '../../../runtime/current-config';
import type { Actor } from '../../../runtime/request-context';
import { findDocument } from '../documents';
import { findRevision } from '../revisions';

/** Still readable with a stamp over a quarter of it, and sharp in print at 3 cm. */
const LOOK = { errorCorrectionLevel: 'Q', scale: 10 } as const;

export async function drawQr(
  actor: Actor,
  id: string,
  { revision, format }: Received<typeof documents.qr, 'query'>,
): Promise<Stream> {
  const { verification_code: code } = await findRevision(
    actor,
    await findDocument(actor, id),
    revision,
  );
  const link = publicLink(verificationPath(code));
  const [type, image] =
    format === 'png'
      ? ['image/png', await QRCode.toBuffer(link, { ...LOOK })]
      : ['image/svg+xml', Buffer.from(await QRCode.toString(link, { ...LOOK, type: 'svg' }))];
  return {
    headers: {
      ...uploadHeaders(isHttps(), type),
      'Content-Disposition': disposition('inline', `qr-${code}.${format}`),
    },
    open: () => Readable.from([image]),
  };
}
