const MAX_LENGTH = 300;

/** One line for the admin's screen, with no address or path of the server in it. */
export function failureReason(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const [line = ''] = message.trim().split('\n');
  return (
    line
      .replace(/https?:\/\/[^\s/]+|\b\d+(?:\.\d+){3}:\d+/g, 'the CMS')
      .replace(/(?<![\w.])(?:file:\/\/|[A-Z]:)?(?:[\\/][^\s\\/'"]+)+[\\/]/g, '')
      .slice(0, MAX_LENGTH) || 'The build failed'
  );
}
