import { labels } from '@mihenk/shared/contracts/labels';
import { ADMIN } from '@mihenk/shared/urls';

/** The sheet of what these filters of the register find. Its page and order are left out. */
export function labelsPath(filters: Partial<Record<string, string>>): string {
  const given = Object.entries(filters).flatMap(([name, value]) =>
    value && name in labels.query.shape ? [[name, value]] : [],
  );
  return `${ADMIN.labels}?${new URLSearchParams(given)}`;
}
