import type { Picture } from '../cms/model';

interface ImageAttributes extends Omit<Picture, 'alt'> {
  sizes?: string;
  referrerPolicy?: 'no-referrer';
}

/** `sizes` is how wide the page shows the image. An outside host is not told who is reading. */
export function imageAttributes({ alt: _, ...picture }: Picture, sizes: string): ImageAttributes {
  if (picture.srcSet) return { ...picture, sizes };
  return picture.width ? picture : { ...picture, referrerPolicy: 'no-referrer' };
}
