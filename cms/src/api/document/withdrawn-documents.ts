import type { Document, DocumentFilters } from '@mihenk/shared/contracts/documents';
import { HIDDEN_NAME } from '@mihenk/shared/document-labels';
import { withdrawnFrom } from '../../db/scope';
import { currentLanguage, type Actor } from '../../runtime/request-context';
import { presentDocument, type DocumentWithRevision } from './documents';
import { matchDocuments, type Match } from './match-documents';
import { WITHOUT_FILE } from './revision-fields';

// A customer is only told of a withdrawn report. No route that gives a file starts from here.

export function matchWithdrawn(customer: Actor, filter: DocumentFilters): Promise<Match> {
  const query = withdrawnFrom(customer);
  // A search would tell which words a hidden name holds.
  if (filter.q) query.where('documents.is_name_hidden', false);
  return matchDocuments(customer, { ...filter, status: undefined }, query);
}

/** Without what staff may have changed while they prepare a correction. */
export function presentWithdrawn(row: DocumentWithRevision): Document {
  return presentDocument({
    ...row,
    ...WITHOUT_FILE,
    status: 'suspended',
    description: null,
    customer_name: null,
    ...(row.is_name_hidden && { name: HIDDEN_NAME[currentLanguage()], reason: null }),
  });
}
