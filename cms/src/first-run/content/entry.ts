import type { ValuesOf } from '@mihenk/shared/content/field';
import type { ListKey, LISTS } from '@mihenk/shared/content/lists';
import type { SentValues } from '@mihenk/shared/contracts/content-fields';

/** A record as the API takes it, except that an image or file is named by its sample file. */
export type Entry<Key extends ListKey> = SentValues<ValuesOf<(typeof LISTS)[Key]['fields']>>;

/** Joins the lines of a long text, which are broken for the source's sake only. */
export function richText([text = '']: TemplateStringsArray): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/ ?(<\/?(?:p|h[2-4]|ul|ol|li|table|tbody|tr|th|td)>) ?/g, '$1')
    .trim();
}
