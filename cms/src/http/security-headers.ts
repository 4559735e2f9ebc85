type Headers = Record<string, string>;

export function baseHeaders(https: boolean): Headers {
  return {
    'X-Content-Type-Options': 'nosniff',
    ...(https && { 'Strict-Transport-Security': 'max-age=31536000' }),
  };
}

export function dataHeaders(https: boolean): Headers {
  return { ...baseHeaders(https), 'Cache-Control': 'no-store' };
}

/** For the site's pages and the SPA. Inline scripts run only if the release lists their hashes. */
export function pageHeaders(https: boolean, scriptHashes: readonly string[]): Headers {
  const policy = [
    "default-src 'self'",
    ["script-src 'self'", ...scriptHashes.map((hash) => `'${hash}'`)].join(' '),
    "style-src 'self' 'unsafe-inline'",
    // Editors may point an image at an outside address.
    "img-src 'self' data: blob: https:",
    "frame-src 'self' https://www.openstreetmap.org",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ];
  return {
    ...baseHeaders(https),
    'Content-Security-Policy': policy.join('; '),
    // Some addresses hold a one-time token.
    'Referrer-Policy': 'strict-origin',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
  };
}

/**
 * Uploaded files share the admin's origin, so they open in a sandbox, where no script runs.
 * Browsers refuse to show a PDF in one, and give it a sandbox of their own.
 */
export function uploadHeaders(https: boolean, mimeType: string): Headers {
  const policy =
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; media-src 'self'";
  return {
    ...baseHeaders(https),
    'Content-Type': mimeType,
    ...(mimeType !== 'application/pdf' && { 'Content-Security-Policy': policy }),
  };
}
