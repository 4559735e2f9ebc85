/** The six letters in which Windows' Turkish code page differs from the Western one. */
const TURKISH_LETTERS = [
  ['Ğ', 0xd0, 'Gbreve'],
  ['İ', 0xdd, 'Idotaccent'],
  ['Ş', 0xde, 'Scedilla'],
  ['ğ', 0xf0, 'gbreve'],
  ['ı', 0xfd, 'dotlessi'],
  ['ş', 0xfe, 'scedilla'],
] as const;

const PAGE_HEIGHT = 842;

export const COLOURS = {
  ink: '0.04 0.12 0.2',
  accent: '0.04 0.36 0.68',
  quiet: '0.34 0.4 0.47',
  line: '0.82 0.84 0.88',
};

interface Type {
  size?: number;
  bold?: boolean;
  colour?: string;
}

function encoded(words: string): string {
  const inCodePage = [...words].map((letter) =>
    String.fromCharCode(
      TURKISH_LETTERS.find(([known]) => known === letter)?.[1] ?? letter.charCodeAt(0),
    ),
  );
  return `(${inCodePage.join('').replace(/[()\\]/g, '\\$&')})`;
}

/** One line, in Latin-1 and Turkish letters. Places are in points from the top left corner. */
export function text(x: number, y: number, words: string, type: Type = {}): string {
  const { size = 10, bold = false, colour = COLOURS.ink } = type;
  return `${colour} rg BT /${bold ? 'Bold' : 'Plain'} ${size} Tf ${x} ${PAGE_HEIGHT - y} Td ${encoded(words)} Tj ET`;
}

export function box(x: number, y: number, width: number, height: number, colour: string): string {
  return `${colour} rg ${x} ${PAGE_HEIGHT - y - height} ${width} ${height} re f`;
}

function font(name: string): string {
  const differences = TURKISH_LETTERS.map(([, code, glyph]) => `${code} /${glyph}`).join(' ');
  return `<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding << /BaseEncoding /WinAnsiEncoding /Differences [${differences}] >> >>`;
}

/** One A4 page, in the fonts that every reader has. */
export function onePagePdf(marks: string[]): Buffer {
  const drawing = marks.join('\n');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 ${PAGE_HEIGHT}] /Contents 4 0 R /Resources << /Font << /Plain 5 0 R /Bold 6 0 R >> >> >>`,
    `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    font('Helvetica'),
    font('Helvetica-Bold'),
  ];
  // The comment of high bytes marks the file as binary, and shows up any decoding on the way.
  let file = '%PDF-1.4\n%\xe2\xe3\xcf\xd3\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [position, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${position + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + index + trailer, 'latin1');
}
