import type { Language } from '@mihenk/shared/language';
import { useEffect, useRef, type ReactElement } from 'react';
import type { LibraryDocument } from '../cms/model';
import { LIBRARY } from '../texts/library';
import { imageAttributes } from '../ui/image-attributes';
import { DownloadLink } from './DownloadLink';
import { ModalHead } from './ModalHead';

interface Props {
  language: Language;
  document: LibraryDocument;
  onClose: () => void;
}

function Content({
  language,
  document: { name, file, picture },
}: Omit<Props, 'onClose'>): ReactElement {
  if (picture)
    return (
      <img
        alt={name.value}
        lang={name.language}
        {...imageAttributes(picture, '(min-width: 64rem) 58rem, 90vw')}
      />
    );
  // Phones have no viewer for a framed PDF, and would download it unasked.
  if (file.mime === 'application/pdf' && navigator.pdfViewerEnabled) {
    return (
      <iframe title={name.value} lang={name.language} src={`${file.url}#navpanes=0&view=FitH`} />
    );
  }
  return <p className="empty">{LIBRARY.noPreview[language]}</p>;
}

export function DocumentPreview({ language, document, onClose }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const { name, description, facts, file } = document;
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className="modal preview"
      aria-labelledby="preview-title"
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && dialog.current.close()}
    >
      <ModalHead
        id="preview-title"
        language={language}
        title={name.value}
        titleLanguage={name.language}
      />
      <div className="modal-body">
        {description.value && (
          <p className="lines" lang={description.language}>
            {description.value}
          </p>
        )}
        <Content language={language} document={document} />
        <div className="row">
          <DownloadLink language={language} document={document} className="button" />
          <a className="button outline" href={file.url} target="_blank" rel="noreferrer">
            {LIBRARY.openInTab[language]}
            <span className="icon icon-external" />
          </a>
          <p className="small">{facts}</p>
        </div>
      </div>
    </dialog>
  );
}
