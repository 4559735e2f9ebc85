import { uidOf } from '@mihenk/shared/content/attributes';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import type { Language } from '@mihenk/shared/language';
import type { Data, Row } from './rows';

export interface DocumentParams {
  documentId?: string;
  locale?: string | string[];
  status?: 'draft' | 'published';
  data?: Data;
  populate?: unknown;
}

export interface Entries {
  documentId: string;
  entries: Row[];
}

type Write = DocumentParams & { locale: Language; data: Data };

interface Documents {
  create(params: Write): Promise<Row>;
  update(params: Write & { documentId: string }): Promise<Row | null>;
  publish(params: DocumentParams): Promise<Entries>;
  unpublish(params: DocumentParams): Promise<Entries>;
  delete(params: DocumentParams): Promise<Entries>;
}

/** Strapi's own types need code generated for each content type, which descriptors replace. */
export function documents(descriptor: Descriptor): Documents {
  return strapi.documents(uidOf(descriptor)) as unknown as Documents;
}
