import type { RecordOf } from './descriptor';
import type { ValuesOf } from './field';
import type { ListKey, LISTS } from './lists';
import type { PUBLIC_SETTINGS_FIELDS } from './settings';

/** An image or file. Of an outside address, nothing but the `url` is known. */
export interface PublicMedia {
  /** `/uploads/…` for a file of the media library. */
  url: string;
  mime: string | null;
  /** In bytes. */
  size: number | null;
  width: number | null;
  height: number | null;
  alt: string | null;
  updatedAt: string | null;
}

export type PublicRecord<Key extends ListKey> = RecordOf<(typeof LISTS)[Key], PublicMedia>;
export type PublicSettings = ValuesOf<typeof PUBLIC_SETTINGS_FIELDS, PublicMedia> & {
  updatedAt: string;
};

/** Everything that the site is built from: what is published and active, each list in its order. */
export type PublicContent = { settings: PublicSettings } & {
  [Key in ListKey]: PublicRecord<Key>[];
};
