type Sent<Edit> = { [Name in keyof Edit]?: Exclude<Edit[Name], undefined> };

/** The fields of an edit that differ from the record. Their names are what the log is told. */
export function changesTo<Edit extends object>(
  before: object,
  edit: Edit,
): Sent<Omit<Edit, 'updatedAt'>> {
  const stored = new Map(Object.entries(before));
  return Object.fromEntries(
    Object.entries(edit).filter(
      ([name, value]) =>
        name !== 'updatedAt' &&
        value !== undefined &&
        JSON.stringify(value) !== JSON.stringify(stored.get(name)),
    ),
  ) as Sent<Edit>;
}
