import { documents } from '@mihenk/shared/contracts/documents';
import { verify } from '@mihenk/shared/contracts/verify';
import { rowNumber } from '../../db/row-number';
import { route } from '../../http/route';
import { countDocuments } from './count-documents';
import { getDocument } from './documents';
import { listDownloads } from './downloads';
import { listDocuments } from './list-documents';
import { markSeen } from './new-marks';
import { changeStatus, STATUS_STEPS } from './operations/change-status';
import { createDocument } from './operations/create-document';
import { deleteDocument } from './operations/delete-document';
import { discardRevision } from './operations/discard-revision';
import { downloadDocument } from './operations/download-document';
import { drawQr } from './operations/draw-qr';
import { releaseDocument, releaseDocuments } from './operations/release-document';
import { replaceFile } from './operations/replace-file';
import { reviseDocument } from './operations/revise-document';
import { updateDocument } from './operations/update-document';
import { verifyCode } from './operations/verify-code';
import { withdrawDocument, withdrawRevision } from './operations/withdraw-document';
import { zipDocuments } from './operations/zip-documents';
import { whoWouldBeTold } from './readers';
import { listRevisions } from './revisions';

export const documentRoutes = [
  route(verify, 'public', ({ params, address }) => verifyCode(params.code, address)),

  route(documents.list, 'documents.read', ({ user, query }) => listDocuments(user, query)),
  // These three come ahead of `get`, whose `:id` would match them.
  route(documents.counts, 'documents.read', ({ user, query }) => countDocuments(user, query)),
  route(documents.bulkDownload, 'documents.read', ({ user, query, language }) =>
    zipDocuments(user, query, query.language ?? language),
  ),
  route(documents.readers, 'documents.manage', ({ user, query }) =>
    whoWouldBeTold(user, query.ids, query.step),
  ),
  route(documents.get, 'documents.read', ({ user, params }) => getDocument(user, params.id)),
  route(documents.download, 'documents.read', ({ user, params, query }) =>
    downloadDocument(user, params.id, query.revision, 'download'),
  ),
  route(documents.preview, 'documents.read', ({ user, params, query }) =>
    downloadDocument(user, params.id, query.revision, 'preview'),
  ),
  route(documents.revisions, 'documents.read', ({ user, params, query }) =>
    listRevisions(user, params.id, query),
  ),
  route(documents.markSeen, 'documents.read', ({ user, body }) => markSeen(user, body.ids)),

  route(documents.create, 'documents.manage', ({ user, form, upload }) =>
    createDocument(user, form, upload),
  ),
  route(documents.update, 'documents.manage', ({ user, params, body }) =>
    updateDocument(user, params.id, body),
  ),
  route(documents.putFile, 'documents.manage', ({ user, params, upload }) =>
    replaceFile(user, params.id, upload),
  ),
  route(documents.qr, 'documents.manage', ({ user, params, query }) =>
    drawQr(user, params.id, query),
  ),
  route(documents.release, 'documents.manage', ({ user, params, body }) =>
    releaseDocument(user, params.id, body.updatedAt),
  ),
  route(documents.releaseMany, 'documents.manage', async ({ user, body }) => ({
    items: await releaseDocuments(user, body.ids, body.updatedAt),
  })),
  route(documents.suspend, 'documents.manage', ({ user, params, body }) =>
    withdrawDocument(user, params.id, body),
  ),
  route(documents.withdrawRevision, 'documents.manage', ({ user, params, body }) =>
    withdrawRevision(user, params.id, rowNumber(params.revision), body.reason ?? null),
  ),
  ...STATUS_STEPS.map((step) =>
    route(documents[step], 'documents.manage', ({ user, params }) =>
      changeStatus(user, params.id, step),
    ),
  ),
  route(documents.revise, 'documents.manage', ({ user, params, form, upload }) =>
    reviseDocument(user, params.id, form, upload),
  ),
  route(documents.discardRevision, 'documents.manage', ({ user, params }) =>
    discardRevision(user, params.id),
  ),
  route(documents.downloads, 'documents.manage', ({ user, params, query }) =>
    listDownloads(user, params.id, query),
  ),
  route(documents.remove, 'documents.manage', ({ user, params }) =>
    deleteDocument(user, params.id),
  ),
];
