import { MAX_MATCHED_FILES } from '@mihenk/shared/contracts/import-limits';
import { imports, type FileMatch } from '@mihenk/shared/contracts/imports';
import { request } from '../../../api/client';

/** Browsers can hash only on a secure address. Elsewhere, name and size have to do. */
async function hasOtherBytes(file: File, sha256: string | null): Promise<boolean> {
  if (!window.isSecureContext) return false;
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
  return [...hash].map((byte) => byte.toString(16).padStart(2, '0')).join('') !== sha256;
}

export async function matchFiles(
  organizationId: string,
  all: File[],
): Promise<[File, FileMatch][]> {
  const matched: [File, FileMatch][] = [];
  for (let at = 0; at < all.length; at += MAX_MATCHED_FILES) {
    const some = all.slice(at, at + MAX_MATCHED_FILES);
    const files = some.map(({ name, size }) => ({ name, size }));
    const { items } = await request(imports.matchFiles, { body: { organizationId, files } });
    for (const [index, file] of some.entries()) {
      const match = items[index] as FileMatch;
      const isNamesake =
        match.document?.file === 'same' && (await hasOtherBytes(file, match.document.sha256));
      matched.push([file, isNamesake ? { ...match, document: null } : match]);
    }
  }
  return matched;
}
