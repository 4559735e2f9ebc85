/** PostgreSQL refuses a notification of 8000 bytes. */
const PIECE_LENGTH = 7800;

/**
 * Cuts ASCII text without spaces into notifications. They are numbered, since PostgreSQL would
 * fold equal ones into one.
 */
export function toPieces(sender: string, text: string): string[] {
  const count = Math.ceil(text.length / PIECE_LENGTH);
  return Array.from({ length: count }, (_, index) => {
    const part = text.slice(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH);
    return `${sender} ${index + 1} ${count} ${part}`;
  });
}

/** The pieces of one text are sent in one transaction, and so arrive together and in order. */
export class Assembler {
  private text = '';

  /** Gives the text with its last piece. */
  add(piece: string): { sender: string; text: string } | undefined {
    const [sender = '', number, count, part = ''] = piece.split(' ');
    this.text = number === '1' ? part : this.text + part;
    return number === count ? { sender, text: this.text } : undefined;
  }
}
