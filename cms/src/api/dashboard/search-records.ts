import type { SearchResults } from '@mihenk/shared/contracts/search';
import { searchWords } from '@mihenk/shared/text/fold';
import type { Actor } from '../../runtime/request-context';
import { findDocuments } from '../document/list-documents';
import { listEquipment } from '../equipment/list-equipment';
import { listOrganizations } from '../organization/organizations';
import { listProjects } from '../project/projects';

const SHOWN = 5;

function joined(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export async function searchRecords(actor: Actor, q: string): Promise<SearchResults> {
  if (searchWords(q).length === 0)
    return { organizations: [], projects: [], documents: [], equipment: [] };
  const firstFew = { q, page: 1, pageSize: SHOWN };
  const [organizations, projects, documents, equipment] = await Promise.all([
    listOrganizations(actor, firstFew),
    listProjects(actor, firstFew),
    findDocuments(actor, { q }, SHOWN),
    listEquipment(actor, { ...firstFew, sort: 'name', order: 'asc' }),
  ]);
  return {
    organizations: organizations.items.map(({ id, name, taxOffice, taxNumber }) => ({
      id,
      name,
      detail: joined(taxOffice, taxNumber),
    })),
    projects: projects.items.map(({ id, name, code, organizationName }) => ({
      id,
      name,
      detail: joined(code, organizationName),
    })),
    documents: documents.map(({ id, name, reportNumber, organizationName }) => ({
      id,
      name,
      detail: joined(reportNumber, organizationName),
    })),
    equipment: equipment.items.map(({ id, name, serialNumber, organizationName }) => ({
      id,
      name,
      detail: joined(serialNumber, organizationName),
    })),
  };
}
