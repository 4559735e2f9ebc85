const MAX_BYTES = 8192;

const WHOLE_REQUEST = /^GET (\/[\w./-]*)(?:\?[!-~]*)? HTTP\/1\.1\r\n(?:[\w-]+:[\t -~]*\r\n)+\r\n$/;

/** Whatever could mean a body, another protocol or the end of the connection. */
const NOT_PLAIN =
  /\n(?:content-length:|transfer-encoding:|upgrade:|expect:|connection:(?! keep-alive\r))/i;
const HOST = /\nhost:/i;
const ACCEPT_ENCODING = /\naccept-encoding:(.*)/i;
const IF_NONE_MATCH = /\nif-none-match:(.*)/i;

export interface PlainGet {
  path: string;
  acceptEncoding: string | undefined;
  ifNoneMatch: string | undefined;
}

/**
 * Recognises bytes that are exactly one complete GET, in the strictest spelling. This is no HTTP
 * parser: whatever leaves room for two readings is not recognised, and goes to Node's.
 */
export function readPlainGet(chunk: Buffer): PlainGet | undefined {
  if (chunk.length > MAX_BYTES) return undefined;
  const text = chunk.toString('latin1');
  const path = WHOLE_REQUEST.exec(text)?.[1];
  if (path === undefined || NOT_PLAIN.test(text) || !HOST.test(text)) return undefined;
  return {
    path,
    acceptEncoding: ACCEPT_ENCODING.exec(text)?.[1],
    ifNoneMatch: IF_NONE_MATCH.exec(text)?.[1],
  };
}
