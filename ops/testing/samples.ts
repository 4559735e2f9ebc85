import { randomBytes } from 'node:crypto';
import { onePagePdf, text } from '../../cms/src/demo/pdf';

/** Keeps one test's records apart from another's on a shared product. */
export function unique(prefix: string): string {
  return `${prefix}-${randomBytes(4).toString('hex')}`;
}

export function uniqueEmail(prefix = 'sample'): string {
  return `${unique(prefix)}@example.com`;
}

/** A valid one-page PDF that shows these words. */
export function samplePdf(words = unique('Sample report')): Buffer {
  return onePagePdf([text(72, 82, words, { size: 18 })]);
}
