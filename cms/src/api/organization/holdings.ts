import type { Holdings } from '@mihenk/shared/contracts/organizations';
import { Refusal, type ErrorCode } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { db } from '../../db/database';
import { countOf } from '../../db/listing';

const NOUNS = {
  customers: { tr: 'müşteri hesabı', en: 'customer account' },
  contacts: { tr: 'irtibat kişisi', en: 'contact' },
  sites: { tr: 'saha', en: 'site' },
  projects: { tr: 'proje', en: 'project' },
  jobs: { tr: 'iş', en: 'job' },
  documents: { tr: 'döküman', en: 'document' },
  equipment: { tr: 'ekipman', en: 'equipment item' },
  requests: { tr: 'talep', en: 'request' },
};
type Kind = keyof typeof NOUNS;

export function countWhere(name: string, column: string, id: string): Promise<number> {
  return countOf(db()(name).where(column, id));
}

export async function holdingsOf(organizationId: string): Promise<Holdings> {
  const count = (name: string): Promise<number> =>
    countWhere(name, 'organization_id', organizationId);
  return {
    customers: await count('accounts'),
    contacts: await count('contacts'),
    sites: await count('sites'),
    projects: await count('projects'),
    documents: await count('documents'),
    equipment: await count('equipment'),
    requests: await count('requests'),
  };
}

/** Refuses a deletion by naming what stands in its way: "2 projects and 1 document". */
export function refuseIfHeld(
  code: ErrorCode,
  counts: Partial<Record<Kind, number>>,
  language: Language,
): void {
  const held = (Object.entries(counts) as [Kind, number][])
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => {
      const plural = language === 'en' && count > 1 ? 's' : '';
      return `${count.toLocaleString(language)} ${NOUNS[kind][language]}${plural}`;
    });
  if (held.length > 0)
    throw new Refusal(code, { records: new Intl.ListFormat(language).format(held) });
}
