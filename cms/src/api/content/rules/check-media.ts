import { linkAttribute } from '@mihenk/shared/content/attributes';
import type { MediaField } from '@mihenk/shared/content/field';
import { isUploadPath } from '@mihenk/shared/content/links';
import { sentValue } from '@mihenk/shared/contracts/content-fields';
import { validate } from '@mihenk/shared/contracts/validate';
import { Refusal } from '@mihenk/shared/errors';
import { bytesOf, FILE_UID, type MediaRow } from '../store/rows';
import { needsCheck, valueAfter, type Write } from './write';

const MEGABYTE = 1024 * 1024;

/** The panel sends the whole file, other callers its id. */
function fileId(sent: unknown): number | null {
  const [chosen]: unknown[] = Array.isArray(sent) ? sent : [sent];
  if (chosen === null || chosen === undefined) return null;
  const id = Number(typeof chosen === 'object' && 'id' in chosen ? chosen.id : chosen);
  if (!Number.isSafeInteger(id)) throw new Refusal('invalid_media');
  return id;
}

export function requireRoom({ maxMb, tooLarge }: MediaField, name: string, bytes: number): void {
  if (bytes > maxMb * MEGABYTE) {
    throw new Refusal(tooLarge ?? 'file_too_large', { file: name, max: maxMb });
  }
}

async function suitableFile(where: object, field: MediaField): Promise<MediaRow> {
  const file: MediaRow | null = await strapi.db.query(FILE_UID).findOne({ where });
  if (!file) throw new Refusal('invalid_media');
  if (field.kind === 'image' && !file.mime.startsWith('image/')) throw new Refusal('not_an_image');
  requireRoom(field, file.name, bytesOf(file));
  return file;
}

/** Leaves either a relation or an outside address. The server never fetches the latter. */
export async function checkMedia(
  write: Write,
  name: string,
  field: MediaField,
  required: boolean,
): Promise<void> {
  const { data } = write;
  const link = linkAttribute(name);
  const id = fileId(valueAfter(write, name));
  data[name] = id;
  if (!needsCheck(write, name) && !needsCheck(write, link)) return;

  const address = validate(sentValue(field, false), valueAfter(write, link)) as string | null;
  if (id !== null && address !== null) throw new Refusal('media_twice');
  if (id === null && address === null && required) throw new Refusal('required');
  data[link] = address;

  if (id !== null) await suitableFile({ id }, field);
  if (address !== null && isUploadPath(address)) {
    data[name] = (await suitableFile({ url: address }, field)).id;
    data[link] = null;
  }
}
