import { ACCENT, INK } from './paper';

export interface Drawing {
  file: string;
  svg: string;
}

const FONT = 'font-family="Liberation Sans, Arial, sans-serif"';

function logo(key: string, name: string, trade: string, color: string, mark: string): Drawing {
  return {
    file: `logo-${key}.webp`,
    svg: `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="160" viewBox="0 0 240 80" ${FONT}>
      <path transform="translate(8 16)" d="${mark}" fill="none" stroke="${color}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"/>
      <text x="68" y="41" font-size="${name.length > 10 ? 19 : 24}" font-weight="700" fill="${color}">${name}</text>
      <text x="68" y="57" font-size="10" letter-spacing="1.2" fill="#4a5a6b">${trade} · ÖRNEK</text></svg>`,
  };
}

const logos = [
  logo(
    'karayelkovan',
    'KARAYELKOVAN',
    'TERSANESİ',
    '#123f6d',
    'M3 26h42l-9 12H12zM24 26V4l14 16H24M6 46h36',
  ),
  logo(
    'imbikli',
    'İMBİKLİ',
    'PETROKİMYA',
    '#0c6b5d',
    'M24 3l18 10v22L24 45 6 35V13zM24 14c8 10 7 19 0 19s-8-9 0-19z',
  ),
  logo(
    'yelkanat',
    'YELKANAT',
    'ENERJİ',
    '#1671a8',
    'M24 21V2M24 21L7 31M24 21l17 10M24 31v15M16 46h16',
  ),
  logo('haddeli', 'HADDELİ', 'ÇELİK', '#9c2f22', 'M7 4h34v9H29v22h12v9H7v-9h12V13H7z'),
  logo(
    'palamarli',
    'PALAMARLI',
    'LİMAN',
    '#9a5a08',
    'M10 46V4M3 14h42L10 4M36 14v12M27 26h18v10H27zM3 46h16',
  ),
  logo(
    'kemergoz',
    'KEMERGÖZ',
    'YAPI',
    '#46407f',
    'M2 36h44M4 44C6 2 42 2 44 44M15 17v19M24 13v23M33 17v19',
  ),
];

/** Each with its number in EN ISO 6520-1, drawn over the same single-V butt weld. */
const IMPERFECTIONS = [
  [
    '100',
    'Çatlak',
    'Crack',
    '<path d="M170 32l-5 16 8 12-6 16 4 16" fill="none" stroke-width="3"/>',
  ],
  ['2011', 'Gözenek', 'Gas pore', '<circle cx="162" cy="66" r="7"/>'],
  ['301', 'Cüruf kalıntısı', 'Slag inclusion', '<path d="M172 72l14-9 9 5-6 10-13 4z"/>'],
  ['401', 'Ergime noksanlığı', 'Lack of fusion', '<path d="M133 62l20 38" stroke-width="5"/>'],
  ['402', 'Nüfuziyet noksanlığı', 'Lack of penetration', '<path d="M160 104h20v23h-20z"/>'],
  ['501', 'Yanma oluğu', 'Undercut', '<path d="M204 44q10 20 24 0z"/>'],
] as const;

function section([number, tr, en, flaw]: (typeof IMPERFECTIONS)[number], index: number): string {
  return `<g transform="translate(${50 + (index % 3) * 380} ${150 + Math.floor(index / 3) * 260})">
    <path d="M0 44h124l38 70v6H0zM340 44H216l-38 70v6h162z" fill="url(#hatch)" stroke="${INK}" stroke-width="1.5"/>
    <path d="M124 44q46-26 92 0l-38 70v6q-8 9-16 0v-6z" fill="#e8f1fb" stroke="${INK}" stroke-width="1.5"/>
    <g fill="${ACCENT}" stroke="${ACCENT}">${flaw}</g>
    <text y="168" font-size="20" font-weight="700">${tr}</text>
    <text y="194" font-size="18" fill="#4a5a6b">${en}</text>
    <text x="340" y="168" font-size="20" text-anchor="end" fill="${ACCENT}">${number}</text></g>`;
}

const chart: Drawing = {
  file: 'weld-imperfections.png',
  svg: `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="720" fill="${INK}" ${FONT}>
    <pattern id="hatch" width="10" height="10" patternUnits="userSpaceOnUse"><path d="M0 10L10 0" stroke="#9aa9b8"/></pattern>
    <rect width="1200" height="720" fill="#fff"/>
    <text x="50" y="80" font-size="34" font-weight="700">Kaynak kusurları / Weld imperfections</text>
    <text x="50" y="114" font-size="18" fill="#4a5a6b">EN ISO 6520-1</text>
    ${IMPERFECTIONS.map(section).join('')}
    <text x="50" y="684" font-size="15" fill="#4a5a6b">ÖRNEK ÇİZİM, ölçeksizdir / SAMPLE DRAWING, not to scale</text></svg>`,
};

export const drawings = [...logos, chart];
