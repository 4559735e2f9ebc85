import type { FileLimit } from '@mihenk/shared/contracts/contract';
import type { Problem } from '@mihenk/shared/errors';
import { splitFileName } from '@mihenk/shared/text/file-name';

export interface FileRules extends FileLimit {
  /** Such as `.pdf`. Only a courtesy: the server goes by the content. */
  endings: readonly string[];
}

export function typesOf(endings: FileRules['endings']): string {
  return endings.map((ending) => ending.slice(1).toUpperCase()).join(', ');
}

export function problemWith(file: File, rules: FileRules): Problem | undefined {
  const { endings, maxMb, tooLarge = 'file_too_large' } = rules;
  const params = { file: file.name, types: typesOf(endings), max: maxMb };
  if (!endings.includes(splitFileName(file.name).ending.toLowerCase())) {
    return { code: 'file_type', params };
  }
  if (file.size > maxMb * 1024 ** 2) return { code: tooLarge, params };
  return file.size === 0 ? { code: 'file_empty', params } : undefined;
}
