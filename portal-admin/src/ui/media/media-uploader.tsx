import type { MediaFile } from '@mihenk/shared/contracts/media';
import { MEDIA_PURPOSES, type MediaPurpose } from '@mihenk/shared/media-limits';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { ChosenFile } from '../upload/chosen-file';
import { DropArea } from '../upload/drop-area';
import { texts } from './texts';
import { useMediaUploads } from './use-media-uploads';

interface MediaUploaderProps {
  purpose: MediaPurpose;
  /** Makes it take one file at a time, which goes here once it is uploaded. */
  onUploaded?: (file: MediaFile) => void;
  /** More buttons, beside the one that chooses a file. */
  children?: ReactNode;
}

export function MediaUploader(props: MediaUploaderProps): ReactNode {
  const { purpose, onUploaded, children } = props;
  const t = useTexts(texts);
  const { uploads, add, remove } = useMediaUploads(purpose, onUploaded);
  const multiple = !onUploaded;
  return (
    <div>
      <DropArea
        {...MEDIA_PURPOSES[purpose]}
        multiple={multiple}
        onFiles={(files) => add(multiple ? files : files.slice(0, 1))}
      >
        {children}
      </DropArea>
      {uploads
        .filter(({ state }) => multiple || state !== 'uploaded')
        .map((upload) => (
          <ChosenFile
            key={upload.id}
            file={upload.file}
            progress={upload.progress}
            error={upload.error}
            note={
              upload.state === 'waiting' || upload.state === 'uploaded'
                ? t(upload.state)
                : undefined
            }
            onRemove={() => remove(upload)}
          />
        ))}
    </div>
  );
}
