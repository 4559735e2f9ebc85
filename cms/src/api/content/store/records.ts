import { isDeepStrictEqual } from 'node:util';
import { attributesOf, hasDrafts } from '@mihenk/shared/content/attributes';
import type { Descriptor, ListDescriptor, Stamps } from '@mihenk/shared/content/descriptor';
import { isMedia } from '@mihenk/shared/content/field';
import { isEmpty } from '@mihenk/shared/content/translation';
import type { Page } from '@mihenk/shared/contracts/list';
import { latestUpdate, type StoredRecord, type Version } from './rows';
import { pathIn, slotsOf, valueAt, valuesOf, type Values } from './values';

export type AnyRecord = Stamps & Values;

/** An item's row lists every slug that it was ever published under, its present one too. */
function withoutOwnSlug(values: Values): Values {
  const { formerSlugs, slug } = values;
  return Array.isArray(formerSlugs)
    ? { ...values, formerSlugs: formerSlugs.filter((former) => former !== slug) }
    : values;
}

/** The names of the fields that editors set differently in two versions. */
export function changedFields(descriptor: Descriptor, before: Version, after: Version): string[] {
  const [old, fresh] = [
    valuesOf(descriptor, before, 'address'),
    valuesOf(descriptor, after, 'address'),
  ];
  return slotsOf(descriptor)
    .filter(({ path }) => !isDeepStrictEqual(valueAt(old, path), valueAt(fresh, path)))
    .map(({ name }) => name);
}

/** Whether a record that was published already now shows a newer draft. */
export function publishesChanges(
  descriptor: Descriptor,
  { live: before }: StoredRecord,
  { live: after }: StoredRecord,
): boolean {
  if (!hasDrafts(descriptor) || !before || !after) return false;
  return changedFields(descriptor, before, after).length > 0;
}

/** A file needs no English twin, since many serve both languages. */
function isUntranslated(descriptor: Descriptor, values: Values): boolean {
  return attributesOf(descriptor).some(
    (attribute) =>
      !isMedia(attribute.field) &&
      !isEmpty(valueAt(values, attribute.path)) &&
      isEmpty(valueAt(values, pathIn(attribute, 'en'))),
  );
}

export function editedRecord(
  descriptor: ListDescriptor,
  { edited, live }: StoredRecord,
): AnyRecord {
  const { field, shown, hidden } = descriptor.visibility;
  const values = valuesOf(descriptor, edited, 'address');
  return {
    ...withoutOwnSlug(values),
    [field]: live ? shown : hidden,
    untranslated: isUntranslated(descriptor, values),
    hasUnpublishedChanges:
      live !== undefined && live !== edited && changedFields(descriptor, live, edited).length > 0,
    id: edited.tr.documentId,
    createdAt: edited.tr.createdAt,
    updatedAt: latestUpdate([edited, live]),
  };
}

export function publicRecord(descriptor: ListDescriptor, live: Version): AnyRecord {
  return {
    ...withoutOwnSlug(valuesOf(descriptor, live, 'details')),
    [descriptor.visibility.field]: descriptor.visibility.shown,
    id: live.tr.documentId,
    createdAt: live.tr.createdAt,
    updatedAt: latestUpdate([live]),
  };
}

/** Filters are named after fields, and one that was not given lets every record pass. */
export function matchesFilters(record: AnyRecord, filters: Values): boolean {
  return Object.entries(filters).every(([name, value]) => isEmpty(value) || record[name] === value);
}

export function pageOfRecords<Item>(records: Item[], page: number, pageSize: number): Page<Item> {
  const items = records.slice((page - 1) * pageSize, page * pageSize);
  return { items, total: records.length, page, pageSize };
}
