import type { Document } from './contracts/documents';
import type { ErrorCode } from './errors';

type State = Pick<Document, 'status' | 'revision' | 'releasedRevision' | 'sha256'>;

export function hasDraftCorrection({ revision, releasedRevision }: State): boolean {
  return releasedRevision !== null && revision > releasedRevision;
}

/** What stands in the way of each step. The server enforces these, and the SPA offers by them. */
const OBSTACLES = {
  release(document): ErrorCode | undefined {
    // A correction is how a withdrawn report is put right, so it needs no detour through draft.
    if (!hasDraftCorrection(document) && document.status !== 'draft')
      return document.status === 'suspended' ? 'document_suspended' : 'already_released';
    return document.sha256 ? undefined : 'file_missing';
  },
  revise(document): ErrorCode | undefined {
    if (document.releasedRevision === null) return 'never_released';
    return hasDraftCorrection(document) ? 'correction_open' : undefined;
  },
  discardRevision: (document): ErrorCode | undefined =>
    hasDraftCorrection(document) ? undefined : 'no_correction',
  putFile: ({ revision, releasedRevision }): ErrorCode | undefined =>
    revision === releasedRevision ? 'revision_frozen' : undefined,
  suspend: ({ status }): ErrorCode | undefined =>
    status === 'suspended' ? 'already_suspended' : undefined,
  unsuspend: ({ status }): ErrorCode | undefined =>
    status === 'suspended' ? undefined : 'not_suspended',
  // The archive is open to customers, so a withdrawn report must not get there.
  archive: ({ status }): ErrorCode | undefined => (status === 'final' ? undefined : 'not_final'),
  unarchive: ({ status }): ErrorCode | undefined =>
    status === 'archived' ? undefined : 'not_archived',
  remove: ({ releasedRevision }): ErrorCode | undefined =>
    releasedRevision === null ? undefined : 'released_is_kept',
} satisfies Record<string, (document: State) => ErrorCode | undefined>;

export type DocumentStep = keyof typeof OBSTACLES;

/** Why staff cannot take this step now, or nothing if they can. */
export function obstacleTo(step: DocumentStep, document: State): ErrorCode | undefined {
  return OBSTACLES[step](document);
}
