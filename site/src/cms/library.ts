import { library } from '@mihenk/shared/content/lists/library';
import type { PublicRecord } from '@mihenk/shared/content/public-content';
import type { Language } from '@mihenk/shared/language';
import { formatDay, formatSize } from '../texts/format';
import { pictureOf } from './entries';
import { localize } from './localize';
import type { LibraryDocument, Pictures } from './model';

export function libraryDocumentOf(
  record: PublicRecord<'library'>,
  language: Language,
  pictures: Pictures,
): LibraryDocument {
  const { id, name, description, category, type, uploadDate, ...shown } = localize(
    record,
    language,
  );
  const file = shown.url.value;
  const isImage = file.mime ? file.mime.startsWith('image/') : type === 'image';
  const picture = isImage ? pictureOf(file, pictures) : undefined;
  const facts = [
    library.fields.type.choices[type][language],
    file.size && formatSize(file.size, language),
    uploadDate && formatDay(uploadDate, language),
  ];
  return {
    id,
    name,
    description,
    category,
    facts: facts.filter(Boolean).join(' · '),
    file: { url: file.url, mime: file.mime },
    picture,
    thumbnail: pictureOf(record.thumbnail, pictures) ?? picture,
  };
}
