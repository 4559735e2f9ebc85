import type { EnglishName } from '@mihenk/shared/content/field';
import type { ListKey } from '@mihenk/shared/content/lists';
import type {
  PublicMedia,
  PublicRecord,
  PublicSettings,
} from '@mihenk/shared/content/public-content';
import type { Picked } from '@mihenk/shared/content/translation';
import type { Language } from '@mihenk/shared/language';

/** A record in one language: each bilingual field is its value and the language that this is in. */
export type Localized<R> = {
  [
    Name in keyof R & string as Name extends `${string}En` ? never : Name
  ]: EnglishName<Name> extends keyof R ? Picked<R[Name]> : R[Name];
};

type Shown<Key extends ListKey> = Localized<PublicRecord<Key>>;

/** An image as a page shows it. Of an outside image only `src` is known. */
export interface Picture {
  src: string;
  srcSet?: string;
  width?: number;
  height?: number;
  /** As typed in the media library, for both languages. */
  alt?: string;
}

/** By the address that the CMS gives. An upload that is missing here is broken. */
export type Pictures = Pick<ReadonlyMap<string, Picture>, 'get'>;

export interface Phone {
  href: string;
  text: string;
}

export interface Link {
  href: string;
  name: Picked<string>;
}

/** A hero, service, page or article. Its `content` is ready to be shown. */
export interface Entry extends Shown<'items'> {
  /** Without the language's prefix. */
  path: string;
  href: string;
  /** The opening paragraph of `content`, if that can stand alone, and what follows it. */
  lead: string;
  body: string;
  excerpts: { home: string; list: string; search: string };
  picture?: Picture;
}

/** Rich text is ready to be shown, and `picture` is the record's first image. */
export type ShownLists = {
  [Key in Exclude<ListKey, 'items'>]: (Shown<Key> & { picture?: Picture })[];
};

export type Region = ShownLists['regions'][number] & { phone?: Phone };
export type Reference = ShownLists['references'][number];
export type SpecialDay = ShownLists['specialDays'][number];
export type LabTest = Shown<'labTests'>;

export interface LabGroup {
  /** The Turkish name, which is empty for tests with no category. */
  key: string;
  name?: Picked<string>;
  tests: LabTest[];
}

export interface LibraryDocument {
  id: string;
  name: Picked<string>;
  description: Picked<string | null>;
  category: Picked<string | null>;
  /** Such as `PDF · 84.5 KB · 3 March 2026`. */
  facts: string;
  file: Pick<PublicMedia, 'url' | 'mime'>;
  /** The file itself, if it is an image. */
  picture?: Picture;
  thumbnail?: Picture;
}

export interface Figure {
  value: string;
  label: Picked<string>;
}

export interface Company extends Pick<
  Localized<PublicSettings>,
  | 'siteName'
  | 'tagline'
  | 'description'
  | 'logoAlt'
  | 'email'
  | 'address'
  | 'workingHours'
  | 'directions'
> {
  logo?: Picture;
  phone?: Phone;
  location?: { latitude: number; longitude: number };
  social: { network: keyof PublicSettings['socialMedia']; href: string }[];
  figures: Figure[];
  seo: Localized<PublicSettings['seo']>;
  privacy: { href: string; version: string | null };
  termsHref: string;
}

/** What every page is given. A change to any of it renders the whole site again, so keep it small. */
export interface Frame {
  /** Set when a page is rendered to be shown to staff, under `base`. */
  preview?: { base: string };
  language: Language;
  /** Those that the site is built in. */
  languages: readonly Language[];
  publicUrl: string;
  timeZone: string;
  /** That of the build. */
  year: string;
  company: Company;
  menu: Link[];
  footer: {
    services: Link[];
    /** The pages of lists that are not empty. */
    lists: ('references' | 'news')[];
  };
}

/** The whole site in one language. Each page takes from it what it shows. */
export interface Edition extends Omit<ShownLists, 'library'> {
  frame: Frame;
  hero?: Entry;
  about?: Entry;
  laboratory?: Entry;
  services: Entry[];
  /** Newest first. */
  news: Entry[];
  /** Those that are shown at their own slug. */
  pages: Entry[];
  regions: Region[];
  labGroups: LabGroup[];
  library: LibraryDocument[];
}
