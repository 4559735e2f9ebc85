import type { Coverage } from '@mihenk/shared/contracts/inspections';

/** What is typed about an item. An empty text is a field not filled in yet. */
export type Said = Record<'result' | 'inspectionDate' | 'nextDueDate', string>;

export type Entry = Said & Omit<Coverage['items'][number], keyof Said>;
