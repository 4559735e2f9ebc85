/** Also at the end of a full address, which is what the panel's "copy link" gives. */
export function uploadsMentionedIn(text: string): string[] {
  return text.match(/\/uploads\/[\w.-]*\w/g) ?? [];
}

/** Only those that are surely ours: a whole value, or a whole attribute of rich text. */
export function ownUploadsIn(text: string): string[] {
  return text.match(/(?<=^|=")\/uploads\/[\w.-]*\w/g) ?? [];
}
