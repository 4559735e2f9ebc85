/** `crypto.randomUUID` is missing on a site that is served without TLS. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
