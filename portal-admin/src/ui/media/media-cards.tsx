import { UnstyledButton } from '@mantine/core';
import type { MediaFile } from '@mihenk/shared/contracts/media';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import classes from './media.module.css';
import { texts } from './texts';
import { FileThumbnail } from './thumbnail';

interface MediaCardsProps {
  files: MediaFile[];
  onOpen: (file: MediaFile) => void;
  /** Laid over a card's top edge. */
  controls?: (file: MediaFile) => ReactNode;
}

export function MediaCards({ files, onOpen, controls }: MediaCardsProps): ReactNode {
  const t = useTexts(texts);
  const { fileSize, date } = useFormat();
  return (
    <ul className={classes.cards} aria-label={t('library')}>
      {files.map((file) => (
        <li key={file.id}>
          <UnstyledButton className={classes.card} title={file.name} onClick={() => onOpen(file)}>
            <FileThumbnail file={file} large />
            <strong>{file.name}</strong>
            <small>
              {fileSize(file.size)} · {date(file.uploadedAt)}
            </small>
          </UnstyledButton>
          {controls && <div className={classes.controls}>{controls(file)}</div>}
        </li>
      ))}
    </ul>
  );
}
