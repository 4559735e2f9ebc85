import type { Language } from '@mihenk/shared/language';
import type { ReactElement } from 'react';
import type { LibraryDocument } from '../cms/model';
import { LIBRARY } from '../texts/library';
import { imageAttributes } from '../ui/image-attributes';
import { DownloadLink } from './DownloadLink';

interface Props {
  language: Language;
  document: LibraryDocument;
  onPreview: () => void;
}

export function DocumentRow({ language, document, onPreview }: Props): ReactElement {
  const { name, description, category, facts, thumbnail } = document;
  return (
    <li className="document">
      <div className="document-cover">
        <span className="icon icon-file" />
        {thumbnail && <img alt="" loading="lazy" {...imageAttributes(thumbnail, '80px')} />}
      </div>
      <div className="stack">
        {category.value && (
          <p className="eyebrow" lang={category.language}>
            {category.value}
          </p>
        )}
        <h2 lang={name.language}>{name.value}</h2>
        {description.value && (
          <p className="small lines" lang={description.language}>
            {description.value}
          </p>
        )}
        <p className="field-note">{facts}</p>
      </div>
      <div className="row">
        <button
          type="button"
          className="button outline compact needs-script"
          aria-haspopup="dialog"
          onClick={onPreview}
        >
          {LIBRARY.preview[language]}
          <span className="visually-hidden" lang={name.language}>
            : {name.value}
          </span>
        </button>
        <DownloadLink language={language} document={document} className="button outline compact" />
      </div>
    </li>
  );
}
