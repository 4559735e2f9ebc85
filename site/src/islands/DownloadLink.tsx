import type { Language } from '@mihenk/shared/language';
import { slugify } from '@mihenk/shared/text/slug';
import type { ReactElement } from 'react';
import type { LibraryDocument } from '../cms/model';
import { LIBRARY } from '../texts/library';

interface Props {
  language: Language;
  document: LibraryDocument;
  className: string;
}

export function DownloadLink({
  language,
  document: { name, file },
  className,
}: Props): ReactElement {
  const ending = /\.\w+$/.exec(file.url)?.[0] ?? '';
  return (
    <a
      className={className}
      href={file.url}
      download={slugify(name.value) + ending}
      rel="noreferrer"
    >
      <span className="icon icon-download" />
      {LIBRARY.download[language]}
      <span className="visually-hidden" lang={name.language}>
        : {name.value}
      </span>
    </a>
  );
}
