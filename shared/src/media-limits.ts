import type { FileLimit } from './contracts/contract';

/** What the public media library takes, from either editor. */
export const MEDIA_ENDINGS = [
  '.jpg',
  '.jpeg',
  '.png',
  '.gif',
  '.webp',
  '.avif',
  '.svg',
  '.pdf',
  '.doc',
  '.docx',
  '.mp4',
  '.mov',
  '.webm',
] as const;

export const MAX_MEDIA_MB = 10;

type MediaEnding = (typeof MEDIA_ENDINGS)[number];

export const MEDIA_TYPES = ['image', 'document', 'video'] as const;
export type MediaType = (typeof MEDIA_TYPES)[number];

const IMAGES = ['.jpg', '.jpeg', '.png', '.gif', '.webp', '.avif', '.svg'] as const;

/** What an upload may be, by the place that it is made from. */
export const MEDIA_PURPOSES = {
  library: { maxMb: MAX_MEDIA_MB, endings: MEDIA_ENDINGS },
  content: { maxMb: 5, endings: [...IMAGES, '.pdf', '.doc', '.docx'] },
  hero: { maxMb: 5, endings: IMAGES },
  logo: { maxMb: 2, endings: IMAGES, tooLarge: 'logo_too_large' },
} as const satisfies Record<string, FileLimit & { endings: readonly MediaEnding[] }>;

export type MediaPurpose = keyof typeof MEDIA_PURPOSES;
