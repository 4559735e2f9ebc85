const FILES = import.meta.glob<string>('../drawings/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

export type DrawingName =
  | 'crane-hook'
  | 'dial-gauge'
  | 'flange'
  | 'microstructure'
  | 'pressure-vessel'
  | 'site-plan'
  | 'storage-sphere'
  | 'tensile-test'
  | 'test-report'
  | 'ultrasonic-test'
  | 'weld-seam';

/** A service with no image of its own gets the first drawing whose words its slug holds. */
const SUBJECTS: [RegExp, DrawingName][] = [
  [/\bndt\b|tahribatsiz|destructive|ultrason/, 'ultrasonic-test'],
  [/weld|kaynak/, 'weld-seam'],
  [/pressure|basinc|boiler|kazan|tank/, 'pressure-vessel'],
  [/lifting|kaldirma|crane|vinc/, 'crane-hook'],
  [/material|malzeme/, 'tensile-test'],
  [/pip(?:e|ing)|boru/, 'flange'],
];

export function drawingUrl(name: DrawingName): string | undefined {
  return FILES[`../drawings/${name}.svg`];
}

export function serviceDrawing(slug: string): DrawingName {
  return SUBJECTS.find(([words]) => words.test(slug))?.[1] ?? 'dial-gauge';
}
