import { isDeepStrictEqual } from 'node:util';
import { SETTINGS_RECORDS } from '@mihenk/shared/content/settings';
import { Refusal, type Problem } from '@mihenk/shared/errors';
import { settingsAsOf } from '../../history/entries';
import { setAt, slotsOf, valueAt, type Values } from '../store/values';

/**
 * What the sender really changed in the settings as they saw them. Refused if someone else has
 * given one of those fields another value since.
 */
export async function ownChanges(sent: Values, basedOn: string, present: Values): Promise<Values> {
  const base = await settingsAsOf(basedOn);
  if (!base) throw new Refusal('stale');

  const changes: Values = {};
  const clashes: Record<string, Problem> = {};
  for (const { name, path } of Object.values(SETTINGS_RECORDS).flatMap(slotsOf)) {
    const [seen, mine, theirs] = [base, sent, present].map((values) => valueAt(values, path));
    // A field that a later release added is in no snapshot from before it.
    const before = seen === undefined ? theirs : seen;
    if ([undefined, before, theirs].some((value) => isDeepStrictEqual(mine, value))) continue;
    if (isDeepStrictEqual(theirs, before)) setAt(changes, path, mine);
    else clashes[name] = { code: 'stale' };
  }
  if (Object.keys(clashes).length > 0) throw new Refusal('stale', {}, clashes);
  return changes;
}
