import { createHash } from 'node:crypto';

const ATTRIBUTES = '(?:"[^"]*"|[^">])*';
// Other tags are matched too, so that `<script>` inside an attribute's value is passed over.
const TAG = new RegExp(`<script\\b(${ATTRIBUTES})>([^]*?)</script>|<[a-z]${ATTRIBUTES}>`, 'gi');
const DATA_BLOCK = /\btype="application\/(?:ld\+)?json"/;

/** The sources that a content security policy needs for a page's inline scripts. */
export function inlineScriptHashes(name: string, bytes: Buffer): string[] {
  const html = name.endsWith('.html') ? bytes.toString() : '';
  const hashes: string[] = [];
  for (const [, attributes = '', code] of html.matchAll(TAG)) {
    if (code && !DATA_BLOCK.test(attributes)) {
      hashes.push(`sha256-${createHash('sha256').update(code).digest('base64')}`);
    }
  }
  return hashes;
}
