import type { PublicRecord } from './content/public-content';
import type { Language } from './language';

/**
 * What the server and the site's builder agree on. A release is a folder that holds
 * `manifest.json` and `public/`, and `public/` is a plain static site.
 */
export const RELEASE_MANIFEST = 'manifest.json';
export const RELEASE_FILES = 'public';

/** A page that is still open may ask for the hashed files of any of these. */
export const KEPT_RELEASES = 3;

/** Each encoded twin lies beside its file, under this ending. */
export const ENCODING_ENDINGS = { br: '.br', gzip: '.gz' } as const;
export type Encoding = keyof typeof ENCODING_ENDINGS;

export interface ReleaseFile {
  /** Of the plain bytes; serves as the ETag. */
  hash: string;
  size: number;
  encodings: Encoding[];
}

export interface ReleaseManifest {
  /** By path below `public/`, such as `/en/services/index.html`. */
  files: Record<string, ReleaseFile>;
  /** Sources such as `sha256-…` for the inline scripts of all pages. */
  scriptHashes: string[];
  /** From a former path to today's, answered with 301. */
  redirects: Record<string, string>;
  /** Public pages answer 503 with `/503.html`. */
  maintenance: boolean;
}

export interface PreviewOrder {
  /** Takes the place of its published self, or joins the published items. */
  item: PublicRecord<'items'>;
  /** The path that the folder will be served under. */
  base: string;
}

/** A preview's folder holds the item's page in each language, and the pictures on those pages. */
export function previewPage(language: Language): string {
  return `/${language}.html`;
}

/** What a release is built from, besides the content and the site's code. */
export interface BuildSetting {
  /** Where the builder reaches `/graphql` and `/uploads`. It never appears in built files. */
  cmsOrigin: string;
  publicUrl: string;
  timeZone: string;
  /** For the copyright line. */
  year: string;
}

export interface BuildOrder extends BuildSetting {
  /** Where the release is to be. */
  releaseDir: string;
  /** A release that is no longer served. Its files are moved there, and brought up to date. */
  retiredReleaseDir?: string;
  /** The release being served, from which the pages that have not changed are linked. */
  previousReleaseDir?: string;
  preview?: PreviewOrder;
}

/** Sent to the builder process, which takes them in turn. Only an order is answered. */
export type BuilderMessage = { order: BuildOrder } | { warmUp: BuildSetting };

export interface Built {
  ok: true;
  /** How many pages were rendered. The others were linked. */
  rendered: number;
  /** How many images are shown as they were uploaded, because they are still being resized. */
  unresized: number;
}

interface Failure {
  ok: false;
  reason: string;
}

export type BuildOutcome = Built | Failure;

/** Whether the site has caught up with the content at a start. */
export type SiteOutcome = { ok: true } | Failure;
