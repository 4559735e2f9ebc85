import { errors } from '@strapi/utils';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { media, MediaFile } from '@mihenk/shared/contracts/media';
import { Refusal } from '@mihenk/shared/errors';
import { MEDIA_PURPOSES, type MediaPurpose } from '@mihenk/shared/media-limits';
import { splitFileName } from '@mihenk/shared/text/file-name';
import type { Upload } from '../../../http/read-form';
import { inspectFile } from '../../../storage/inspect-file';
import { presentFile, uploadPlugin } from '../files';

async function store(
  upload: Upload,
  purpose: MediaPurpose,
  { alt, description }: Received<typeof media.upload, 'form'>,
): Promise<MediaFile> {
  const { name, path: filepath, size } = upload;
  const mimetype = await inspectFile(upload, MEDIA_PURPOSES[purpose].endings);
  const { ending } = splitFileName(name);
  const damaged = Refusal.at('file', 'file_content', { file: name, ending });
  // Strapi would keep an image whose header it cannot read, as a file of some other kind.
  const images = uploadPlugin().service('image-manipulation');
  if (mimetype.startsWith('image/') && !(await images.isImage({ filepath }))) throw damaged;

  try {
    const [file] = await uploadPlugin()
      .service('upload')
      .upload({
        data: { fileInfo: { name, alternativeText: alt, caption: description } },
        // Strapi refuses names that Windows cannot store, though it stores under one of its own.
        files: { filepath, size, mimetype, originalFilename: `file${ending}` },
      });
    return presentFile(file);
  } catch (error) {
    throw error instanceof errors.ApplicationError ? damaged : error;
  }
}

export async function uploadMedia(
  upload: Upload | undefined,
  purpose: MediaPurpose,
  texts: Received<typeof media.upload, 'form'>,
): Promise<MediaFile> {
  if (!upload) throw Refusal.at('file', 'file_required');
  try {
    return await store(upload, purpose, texts);
  } catch (error) {
    const isBadLogo = purpose === 'logo' && error instanceof Refusal && error.status < 500;
    throw isBadLogo ? Refusal.at('file', 'not_an_image') : error;
  }
}
