import type { PublicMedia } from '@mihenk/shared/content/public-content';
import {
  SETTINGS_RECORDS,
  type Features,
  type Settings,
  type SettingsDescriptor,
} from '@mihenk/shared/content/settings';
import { Refusal } from '@mihenk/shared/errors';
import { can, type Role } from '@mihenk/shared/permissions';
import { refuseStale } from '../../../db/time';
import { changeContent } from '../rules/content-change';
import { findLive, latestUpdate, type Version } from '../store/rows';
import { valuesOf, type Values } from '../store/values';
import { ownChanges } from './merge-settings';
import { writeValues } from './write-values';

const RECORDS: readonly SettingsDescriptor[] = Object.values(SETTINGS_RECORDS);

async function requireVersion(descriptor: SettingsDescriptor): Promise<Version> {
  const [version] = await findLive(descriptor);
  if (!version) throw new Error(`The settings record "${descriptor.model}" is missing`);
  return version;
}

async function merged(form: 'address' | 'details'): Promise<Values> {
  const values: Values = {};
  const versions: Version[] = [];
  for (const descriptor of RECORDS) {
    const version = await requireVersion(descriptor);
    Object.assign(values, valuesOf(descriptor, version, form));
    versions.push(version);
  }
  return { ...values, updatedAt: latestUpdate(versions) };
}

export async function readSettings(): Promise<Settings> {
  return (await merged('address')) as Settings;
}

export async function readSettingsWithMedia(): Promise<Settings<PublicMedia>> {
  return (await merged('details')) as Settings<PublicMedia>;
}

/** One query for one row, so cheap enough for every request, and never out of date. */
export async function readFeatures(): Promise<Features> {
  const { toggles } = SETTINGS_RECORDS;
  return valuesOf(toggles, await requireVersion(toggles), 'address').features as Features;
}

function isSentTo(descriptor: SettingsDescriptor, sent: Values): boolean {
  return Object.keys(sent).some((name) =>
    Object.hasOwn(descriptor.fields, name.replace(/En$/, '')),
  );
}

export function updateSettings(
  role: Role,
  { updatedAt, merge, ...sent }: Values & { updatedAt?: string; merge?: boolean },
): Promise<Settings> {
  const records = RECORDS.filter((descriptor) => isSentTo(descriptor, sent));
  if (records.some(({ permission }) => !can(role, permission))) throw new Refusal('forbidden');
  return changeContent(async () => {
    const present = await readSettings();
    if (!merge) refuseStale(present.updatedAt, updatedAt);
    const values = merge && updatedAt ? await ownChanges(sent, updatedAt, present) : sent;
    for (const descriptor of records) {
      await writeValues(descriptor, await requireVersion(descriptor), values);
    }
    return readSettings();
  });
}
