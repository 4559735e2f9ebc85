import type { Knex } from 'knex';
import { controlDocuments } from './control-documents';
import { createAccounts } from './create-accounts';
import { createChats } from './create-chats';
import { createDocuments } from './create-documents';
import { createEditing } from './create-editing';
import { createEquipment } from './create-equipment';
import { createFindings } from './create-findings';
import { createFoundations } from './create-foundations';
import { createInbox } from './create-inbox';
import { createProjects } from './create-projects';
import { createRequests } from './create-requests';
import { datePlans } from './date-plans';
import { indexContent } from './index-content';
import { rememberRequests } from './remember-requests';
import { shareBetweenInstances } from './share-between-instances';
import { withdrawDocuments } from './withdraw-documents';

/**
 * The stored format version is the number of these that have run. Add to the end, and never
 * change one that has been released.
 */
export const MIGRATIONS: readonly ((db: Knex) => Promise<void>)[] = [
  createFoundations,
  createAccounts,
  createDocuments,
  createRequests,
  createEditing,
  createProjects,
  controlDocuments,
  createChats,
  createInbox,
  shareBetweenInstances,
  createEquipment,
  createFindings,
  datePlans,
  indexContent,
  withdrawDocuments,
  rememberRequests,
];
