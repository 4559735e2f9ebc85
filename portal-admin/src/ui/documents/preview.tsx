import { IconFileText } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { Message } from '../message';
import { fileUrl, kindOf, type DocumentFile } from './document-file';
import classes from './documents.module.css';
import { rereadSoon } from './reread-soon';
import { texts } from './texts';

/** In a frame, Android's browsers download a PDF, and those of iOS show its first page alone. */
function framesPdf(): boolean {
  return navigator.pdfViewerEnabled && !window.matchMedia('(pointer: coarse)').matches;
}

interface PreviewProps {
  file: DocumentFile;
  /** Offered in place of a file that cannot be shown. */
  children?: ReactNode;
}

function Shown({ file, children }: PreviewProps): ReactNode {
  const t = useTexts(texts);
  // Not every browser plays every codec that a phone records in.
  const [failed, setFailed] = useState(false);
  const kind = failed ? undefined : kindOf(file);
  // A draft's file can be replaced, and a browser would keep the picture that it has for an address.
  const src = `${fileUrl('preview', file)}&v=${file.sha256?.slice(0, 16)}`;
  const label = t('previewOf', { name: file.name });
  const onError = (): void => setFailed(true);

  if (kind === 'image') return <img src={src} alt={label} onLoad={rereadSoon} onError={onError} />;
  if (kind === 'video') {
    return (
      <video
        src={src}
        aria-label={label}
        controls
        playsInline
        preload="metadata"
        onLoadedMetadata={rereadSoon}
        onError={onError}
      />
    );
  }
  if (kind === 'pdf' && framesPdf()) {
    return <iframe src={`${src}#navpanes=0&view=FitH`} title={label} onLoad={rereadSoon} />;
  }
  return (
    <Message
      icon={IconFileText}
      title={t(kind ? 'opensInTab' : 'noPreview')}
      text={t('downloadInstead')}
    >
      {children}
    </Message>
  );
}

export function Preview({ file, children }: PreviewProps): ReactNode {
  return (
    <div className={classes.preview}>
      <Shown key={`${file.revision} ${file.sha256}`} file={file}>
        {children}
      </Shown>
    </div>
  );
}
