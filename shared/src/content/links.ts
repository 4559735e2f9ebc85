import { isUnder, SERVER } from '../urls';

export const MAX_LINK_LENGTH = 2000;

// Browsers drop control characters from an address and read a backslash as a slash.
const MISREAD = /[\p{Cc}\\]/u;

export function isWebAddress(text: string): boolean {
  return /^https?:\/\/[^\s/]/i.test(text) && !MISREAD.test(text) && URL.canParse(text);
}

function isSitePath(text: string): boolean {
  return /^\/(?!\/)/.test(text) && !MISREAD.test(text);
}

/** What a link may point at. No other scheme passes, so none can run a script. */
export function isLink(text: string): boolean {
  const isContactOrAnchor = /^(?:mailto:|tel:|#)./i.test(text) && !MISREAD.test(text);
  return isContactOrAnchor || isSitePath(text) || isWebAddress(text);
}

export function isUploadPath(text: string): boolean {
  return isSitePath(text) && isUnder(text, SERVER.uploads);
}

export function isMediaAddress(text: string): boolean {
  return isUploadPath(text) || isWebAddress(text);
}
