import { hashToken } from '../../../runtime/secret';
import type { ConversionRow } from './conversions';

/**
 * The sender's own words in what a conversion created. They are noted by their marks, so that
 * erasure can tell them from what staff write later without a further copy being kept.
 */
export interface Copies {
  organizationName?: string;
  title?: string;
  descriptionLines: string[];
  isProjectNew: boolean;
}

export function markOf(text: string): string {
  return hashToken(text.trim()).slice(0, 16);
}

export function copiesOf(conversion: ConversionRow): Copies {
  return JSON.parse(conversion.copies) as Copies;
}

/** A description as it is now, parted into the sender's lines and the staff's. */
export function partDescription(
  description: string | null,
  { descriptionLines }: Copies,
): { copied: string | null; added: string | null } {
  const marks = new Set(descriptionLines);
  const lines = (areCopied: boolean): string | null =>
    (description ?? '')
      .split('\n')
      .filter((line) => !line.trim() || marks.has(markOf(line)) === areCopied)
      .join('\n')
      .trim() || null;
  return { copied: lines(true), added: lines(false) };
}
