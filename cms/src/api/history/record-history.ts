import { isList } from '@mihenk/shared/content/attributes';
import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { LISTS } from '@mihenk/shared/content/lists';
import {
  SETTINGS_LIST,
  type HistoryAction,
  type HistorySource,
} from '@mihenk/shared/contracts/history';
import { lock, table, transaction } from '../../db/database';
import { searchText } from '../../db/listing';
import { readStoredValue, writeStoredValue } from '../../db/stored-values';
import { now } from '../../db/time';
import { currentActor } from '../../runtime/request-context';
import { readSettings } from '../content/operations/settings';
import { followContent, type ContentChange, type Outcome } from '../content/rules/content-change';
import { changedFields, editedRecord, publishesChanges } from '../content/store/records';
import { findStored, type StoredRecord } from '../content/store/rows';
import type { Values } from '../content/store/values';

const BEGUN = 'history-begun';

interface Save {
  action: HistoryAction;
  source: HistorySource;
  fields: string[];
}

async function addEntry(
  subject: { list: string; record_id: string; title: string },
  { updatedAt, ...values }: Values,
  { action, source, fields }: Save,
): Promise<void> {
  await table('history_entries').insert({
    ...subject,
    search_text: searchText(subject.title),
    action,
    source,
    author_id: currentActor()?.id ?? null,
    fields: JSON.stringify(fields),
    record_updated_at: String(updatedAt),
    created_at: now(),
    snapshot: JSON.stringify(values),
  });
}

function addForRecord(descriptor: ListDescriptor, stored: StoredRecord, save: Save): Promise<void> {
  const record = editedRecord(descriptor, stored);
  const title = String(record[descriptor.titleField]);
  return addEntry({ list: descriptor.name, record_id: record.id, title }, record, save);
}

/** The three records of the settings have one history, as they have one route. */
async function addForSettings(save: Save): Promise<void> {
  const settings = await readSettings();
  const subject = { list: SETTINGS_LIST, record_id: SETTINGS_LIST, title: settings.siteName };
  await addEntry(subject, settings, save);
}

function fieldsOf({ descriptor, before, after }: Outcome): string[] {
  if (!before || !after) return [];
  const fields = changedFields(descriptor, before.edited, after.edited);
  const isToggled = isList(descriptor) && !before.live !== !after.live;
  return isToggled ? [...fields, descriptor.visibility.field] : fields;
}

/** None for a save that changed nothing. */
function actionOf(outcome: Outcome, fields: string[]): HistoryAction | undefined {
  const { descriptor, before, after } = outcome;
  if (!after) return 'deleted';
  if (!before) return 'created';
  if (!before.live !== !after.live) return after.live ? 'published' : 'unpublished';
  if (fields.length > 0) return 'updated';
  return publishesChanges(descriptor, before, after) ? 'published' : undefined;
}

async function recordChange(outcomes: Outcome[], change: ContentChange): Promise<void> {
  const saveOf = (action: HistoryAction, fields: string[]): Save => ({
    action: change.isRestore ? 'restored' : action,
    source: change.source,
    fields,
  });
  const inSettings: string[] = [];
  for (const outcome of outcomes) {
    const { descriptor, before, after } = outcome;
    const fields = fieldsOf(outcome);
    const [action, stored] = [actionOf(outcome, fields), after ?? before];
    if (!isList(descriptor)) inSettings.push(...fields);
    else if (action && stored) await addForRecord(descriptor, stored, saveOf(action, fields));
  }
  if (inSettings.length > 0) await addForSettings(saveOf('updated', inSettings));
}

/** Starts with the content as it is found, so that the first edit can be undone too. */
export function keepHistory(): Promise<void> {
  followContent(recordChange);
  return transaction(async () => {
    await lock('content');
    if (await readStoredValue(BEGUN)) return;
    const found: Save = { action: 'created', source: 'system', fields: [] };
    await addForSettings(found);
    for (const descriptor of Object.values(LISTS)) {
      for (const stored of await findStored(descriptor)) {
        await addForRecord(descriptor, stored, found);
      }
    }
    await writeStoredValue(BEGUN, now());
  });
}
