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
