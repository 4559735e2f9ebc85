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
