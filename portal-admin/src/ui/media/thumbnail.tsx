import type { MediaFile } from '@mihenk/shared/contracts/media';
import { IconFileText, IconMovie, IconPhoto, type TablerIcon } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import classes from './media.module.css';

interface ThumbnailProps {
  src?: string | null;
  /** Stands in where there is no image, or it fails to load. */
  icon?: TablerIcon;
  /** Fills a card's width, where it is otherwise a tile beside a name. */
  large?: boolean;
}

export function Thumbnail({ src, icon: Icon = IconPhoto, large }: ThumbnailProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  return (
    <span className={classes.thumbnail} data-large={large}>
      {src && src !== broken ? (
        <img src={src} alt="" loading="lazy" onError={() => setBroken(src)} />
      ) : (
        <Icon size={large ? 36 : 22} stroke={1.4} />
      )}
    </span>
  );
}

const ICONS = { image: IconPhoto, document: IconFileText, video: IconMovie };

export function FileThumbnail({ file, large }: { file: MediaFile; large?: boolean }): ReactNode {
  return <Thumbnail src={file.thumbnailUrl} icon={ICONS[file.type]} large={large} />;
}
