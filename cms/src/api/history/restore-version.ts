import { isDeepStrictEqual } from 'node:util';
import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { isMedia } from '@mihenk/shared/content/field';
import { LISTS } from '@mihenk/shared/content/lists';
import { SETTINGS_RECORDS, type SettingsDescriptor } from '@mihenk/shared/content/settings';
import type { Received } from '@mihenk/shared/contracts/contract';
import {
  SETTINGS_LIST,
  type history,
  type HistoryVersion,
  type Restored,
} from '@mihenk/shared/contracts/history';
import { Refusal } from '@mihenk/shared/errors';
import { can, type Role } from '@mihenk/shared/permissions';
import { currentLanguage } from '../../runtime/request-context';
import { recordAudit } from '../audit/record-audit';
import { createRecord, updateRecord } from '../content/operations/save-record';
import { readSettings, updateSettings } from '../content/operations/settings';
import { changeContent } from '../content/rules/content-change';
import { keepFormerSlugs } from '../content/rules/slugs';
import { findOneStored } from '../content/store/rows';
import { slotsOf, valueAt } from '../content/store/values';
import { readVersion } from './entries';
import { NOTES, Restoration } from './restoration';

type Request = Received<typeof history.restore, 'body'>;

/** Through the same operations as any save, and so under the same rules. */
async function carryOut(
  { list, recordId, title, createdAt }: HistoryVersion,
  restoration: Restoration,
  write: () => Promise<unknown>,
): Promise<void> {
  const action = list === SETTINGS_LIST ? 'settings.restored' : 'content.restored';
  await restoration.leaveOutDeletedFiles();
  await restoration.save(() =>
    changeContent(async (change) => {
      change.isRestore = true;
      await recordAudit(action, recordId, { list, title, version: createdAt });
      await write();
    }),
  );
}

async function restoreSettings(
  version: HistoryVersion,
  role: Role,
  { fields, updatedAt }: Request,
): Promise<Restoration> {
  const records: SettingsDescriptor[] = Object.values(SETTINGS_RECORDS);
  const asked = records.filter((record) => fields?.some((name) => name in record.fields) ?? true);
  const allowed = asked.filter(({ permission }) => can(role, permission));
  if (allowed.length === 0) throw new Refusal(asked.length > 0 ? 'forbidden' : 'invalid');

  const restoration = new Restoration(allowed, version.values, fields);
  const present = await readSettings();
  for (const record of asked.filter((each) => !allowed.includes(each))) {
    const differs = slotsOf(record).some(
      ({ path }) => !isDeepStrictEqual(valueAt(present, path), valueAt(version.values, path)),
    );
    if (differs) restoration.note(NOTES.adminsOnly, { settings: record.label[currentLanguage()] });
  }
  await carryOut(version, restoration, () =>
    updateSettings(role, { ...restoration.values, updatedAt }),
  );
  return restoration;
}

async function bringBack(
  descriptor: ListDescriptor,
  { recordId, values: old }: HistoryVersion,
  restoration: Restoration,
): Promise<void> {
  // Someone else was quicker.
  if (await findOneStored(descriptor, recordId)) throw new Refusal('stale');
  const { field, shown, hidden } = descriptor.visibility;
  const record = await createRecord(
    descriptor,
    { ...restoration.values, [field]: hidden },
    recordId,
  );
  if (Array.isArray(old.formerSlugs)) await keepFormerSlugs(recordId, old.formerSlugs);

  const lacksFile = Object.entries(descriptor.fields).some(
    ([name, each]) => isMedia(each) && each.required && !record[name],
  );
  if (lacksFile) restoration.note(NOTES.hiddenForItsFile);
  // A draft that was never published does not become so by being deleted.
  else if (old[field] === shown && !old.hasUnpublishedChanges) {
    await updateRecord(descriptor, recordId, { [field]: shown });
  }
}

async function restoreRecord(
  version: HistoryVersion,
  { fields, updatedAt }: Request,
): Promise<Restoration> {
  const descriptor = Object.values<ListDescriptor>(LISTS).find(({ name }) => name === version.list);
  if (!descriptor) throw new Refusal('not_found');
  const exists = (await findOneStored(descriptor, version.recordId)) !== undefined;
  const restoration = new Restoration([descriptor], version.values, exists ? fields : undefined);
  delete restoration.values[descriptor.visibility.field];
  await carryOut(version, restoration, () =>
    exists
      ? updateRecord(descriptor, version.recordId, { ...restoration.values, updatedAt })
      : bringBack(descriptor, version, restoration),
  );
  return restoration;
}

export async function restoreVersion(id: string, role: Role, request: Request): Promise<Restored> {
  const version = await readVersion(id);
  const { notes } = await (version.list === SETTINGS_LIST
    ? restoreSettings(version, role, request)
    : restoreRecord(version, request));
  return { list: version.list, recordId: version.recordId, notes };
}
