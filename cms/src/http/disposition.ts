import contentDisposition from 'content-disposition';

export function disposition(type: 'attachment' | 'inline', fileName: string): string {
  // Latin-1 letters such as `Ö` would go out as raw bytes, which clients read in different ways.
  return contentDisposition(fileName, { type, fallback: fileName.replace(/[^\x20-\x7e]/g, '_') });
}
