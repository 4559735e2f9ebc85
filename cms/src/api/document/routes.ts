import { documents } from '@mihenk/shared/contracts/documents';
import { route } from '../../http/route';
import { getDocument, listDocuments } from './documents';
import { createDocument } from './operations/create-document';
import { deleteDocument } from './operations/delete-document';
import { downloadDocument } from './operations/download-document';
import { releaseDocument } from './operations/release-document';
import { replaceFile } from './operations/replace-file';
import { zipDocuments } from './operations/zip-documents';

export const documentRoutes = [
  route(documents.list, 'documents.read', ({ user, query }) => listDocuments(user, query)),
  // Ahead of `get`, whose `:id` would match it.
  route(documents.bulkDownload, 'documents.read', ({ user, query, language }) =>
    zipDocuments(user, query, language),
  ),
  route(documents.get, 'documents.read', ({ user, params }) => getDocument(user, params.id)),
  route(documents.download, 'documents.read', ({ user, params }) =>
    downloadDocument(user, params.id),
  ),
  route(documents.create, 'documents.manage', ({ user, form, upload }) =>
    createDocument(user, form, upload),
  ),
  route(documents.putFile, 'documents.manage', ({ user, params, upload }) =>
    replaceFile(user, params.id, upload),
  ),
  route(documents.release, 'documents.manage', ({ user, params }) =>
    releaseDocument(user, params.id),
  ),
  route(documents.remove, 'documents.manage', ({ user, params }) =>
    deleteDocument(user, params.id),
  ),
];
