import { FIXED_PAGE_SLUGS } from './lists/items';
import type { PublicRecord } from './public-content';

type Item = Pick<PublicRecord<'items'>, 'type' | 'slug' | 'formerSlugs' | 'updatedAt'>;

/** An address goes to the item that holds it now, or else to the one that changed last. */
export function withUniqueFormerSlugs<I extends Item>(items: I[]): I[] {
  const moved = items
    .filter(({ formerSlugs }) => formerSlugs.length > 0)
    .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  const former = new Set(moved.flatMap(({ formerSlugs }) => formerSlugs));
  const claimed = new Set([
    ...items.filter(({ slug }) => former.has(slug)).map(({ type, slug }) => `${type}/${slug}`),
    ...FIXED_PAGE_SLUGS.map((slug) => `page/${slug}`),
  ]);
  const settled = new Map<I, I>();
  for (const item of moved) {
    const formerSlugs = item.formerSlugs.filter((slug) => !claimed.has(`${item.type}/${slug}`));
    for (const slug of formerSlugs) claimed.add(`${item.type}/${slug}`);
    settled.set(item, { ...item, formerSlugs });
  }
  return items.map((item) => settled.get(item) ?? item);
}
