const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>"'.,;:!?)])/;

/** A text in parts, of which the web addresses are marked. Punctuation after one stays text. */
export function splitAtLinks(text: string): { text: string; isLink: boolean }[] {
  return text.split(WEB_ADDRESS).map((part, index) => ({ text: part, isLink: index % 2 === 1 }));
}
