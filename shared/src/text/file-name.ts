import { fold } from './fold';

const MAX_LETTERS = 200;

/** The name as its owner sees it: no folders, no invisible characters, accents composed. */
export function cleanFileName(sent: string): string {
  const name = (sent.split(/[\\/]/).at(-1) ?? '').replace(/\p{C}/gu, '').normalize('NFC').trim();
  if (/^\.*$/.test(name)) return 'file';
  const { stem, ending } = splitFileName(name);
  return [...stem].slice(0, MAX_LETTERS - ending.length).join('') + ending;
}

export function splitFileName(name: string): { stem: string; ending: string } {
  const ending = /(?<=.)\.[A-Za-z0-9]{1,8}$/.exec(name)?.[0] ?? '';
  return { stem: name.slice(0, name.length - ending.length), ending };
}

/** For one folder on any system: without the characters that Windows refuses, and numbered where equal. */
export function distinctFileNames(names: readonly string[]): string[] {
  const uses = new Map<string, number>();
  return names.map((name) => {
    const { stem, ending } = splitFileName(name.replace(/[<>:"|?*]/g, '_'));
    // Windows and macOS do not tell letter cases apart.
    const first = fold(stem + ending);
    let number = uses.get(first) ?? 0;
    let distinct: string;
    do distinct = ++number === 1 ? stem + ending : `${stem} (${number})${ending}`;
    while (uses.has(fold(distinct)));
    uses.set(fold(distinct), 1).set(first, number);
    return distinct;
  });
}
