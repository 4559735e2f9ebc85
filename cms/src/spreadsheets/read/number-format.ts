export interface NumberFormat {
  kind: 'plain' | 'date' | 'scientific' | 'percent';
  /** Text around digits, as in `00000` or `"SN-"000`: `null` stands for one digit. */
  mask?: (string | null)[];
  /** Old Mac workbooks count their days from 1904. */
  from1904: boolean;
}

const TOKENS = /"[^"]*"|\\.|[_*].|\[[^\]]*\]|General|./giu;

function builtInKind(id: number): NumberFormat['kind'] {
  if (id === 9 || id === 10) return 'percent';
  if (id === 11 || id === 48) return 'scientific';
  const isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return isDate ? 'date' : 'plain';
}

function maskOf(tokens: string[]): NumberFormat['mask'] {
  if (!tokens.includes('0') || tokens.some((token) => /^[.,?#]$/.test(token))) return undefined;
  return tokens
    .filter((token) => !/^[_*[]/.test(token))
    .map((token) => (token === '0' ? null : token.replace(/^\\|^"|"$/g, '')));
}

/** From a style's format id and, unless that is one of Excel's own, its code. */
export function numberFormat(
  id: number,
  code: string | undefined,
  from1904: boolean,
): NumberFormat {
  if (code === undefined) return { kind: builtInKind(id), from1904 };
  const all: string[] = code.slice(0, 255).match(TOKENS) ?? [];
  const tokens = all.includes(';') ? all.slice(0, all.indexOf(';')) : all;
  const marks = tokens.filter((token) => token.length === 1).join('');
  if (/e[+-]/i.test(marks)) return { kind: 'scientific', from1904 };
  if (/[dmy]/i.test(marks)) return { kind: 'date', from1904 };
  if (marks.includes('%')) return { kind: 'percent', from1904 };
  return { kind: 'plain', mask: maskOf(tokens), from1904 };
}

/** The number as its cell shows it, with the leading zeros that only its format holds. */
export function shownNumber(number: number, { mask }: NumberFormat): string {
  const plain = String(Number(number.toPrecision(15)));
  if (!mask || !/^\d+$/.test(plain)) return plain;
  const places = mask.filter((part) => part === null).length;
  const digits = plain.padStart(places, '0');
  const surplus = digits.length - places;
  const fills = [digits.slice(0, surplus + 1), ...digits.slice(surplus + 1)];
  return mask.map((part) => part ?? fills.shift()).join('');
}
