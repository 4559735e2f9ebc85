import { uidOf } from '@mihenk/shared/content/attributes';
import { FIXED_PAGE_SLUGS, HERO_SLUG, items } from '@mihenk/shared/content/lists/items';
import { Refusal } from '@mihenk/shared/errors';
import { MAX_SLUG_LENGTH, slugify } from '@mihenk/shared/text/slug';
import { RESERVED_SLUGS } from '@mihenk/shared/urls';
import type { Row } from '../store/rows';
import { changes, valueAfter, type Write } from './write';

const SUFFIX_ROOM = 8;

/** Under any folder, `index` is the name of the folder's own page. */
function isReserved(type: unknown, slug: string): boolean {
  if (type !== 'page') return slug === 'index';
  return RESERVED_SLUGS.includes(slug) && !FIXED_PAGE_SLUGS.includes(slug);
}

/** Of drafts and of published rows, since an item may hold a different slug in each. */
async function takenSlugs(write: Write, start: string): Promise<Set<unknown>> {
  const rows: Row[] = await strapi.db.query(uidOf(items)).findMany({
    select: ['slug'],
    where: {
      type: valueAfter(write, 'type'),
      slug: { $startsWith: start },
      documentId: { $ne: write.documentId ?? '' },
    },
  });
  return new Set(rows.map(({ slug }) => slug));
}

async function freeSlug(write: Write, title: string): Promise<string> {
  const type = valueAfter(write, 'type');
  const wanted = slugify(title) || String(type);
  const stem = wanted.slice(0, MAX_SLUG_LENGTH - SUFFIX_ROOM).replace(/-$/, '');
  const taken = await takenSlugs(write, stem);
  let slug = wanted;
  for (let number = 2; taken.has(slug) || isReserved(type, slug); number++) {
    slug = `${stem}-${number}`;
  }
  return slug;
}

async function chosenSlug(write: Write, typed: string): Promise<string> {
  const slug = slugify(typed);
  if (!slug) throw Refusal.at('slug', 'invalid_slug');
  if (isReserved(valueAfter(write, 'type'), slug))
    throw Refusal.at('slug', 'slug_reserved', { slug });
  if ((await takenSlugs(write, slug)).has(slug)) throw Refusal.at('slug', 'slug_taken', { slug });
  return slug;
}

/** A slug that was typed must be free; one made from the title is numbered until it is. */
export async function settleSlug(write: Write): Promise<void> {
  const retyped = changes(write, 'type');
  if (!retyped && !changes(write, 'slug')) return;
  // Former slugs redirect within a type's own folder.
  if (retyped) write.data.formerSlugs = null;

  const typed = valueAfter(write, 'slug') as string | null;
  if (valueAfter(write, 'type') === 'hero') {
    write.data.slug = HERO_SLUG;
  } else if (typed === null || (retyped && typed === HERO_SLUG)) {
    write.data.slug = await freeSlug(write, (valueAfter(write, 'title') as string | null) ?? '');
  } else {
    write.data.slug = await chosenSlug(write, typed);
  }
}

/** Noted at publication, since only an address that was once public needs a redirect. */
export async function notePublishedSlug({ documentId, slug, formerSlugs }: Row): Promise<void> {
  const earlier = typeof formerSlugs === 'string' ? formerSlugs.split('\n') : [];
  await keepFormerSlugs(documentId, [...earlier.filter((former) => former !== slug), slug]);
}

export async function keepFormerSlugs(documentId: string, slugs: unknown[]): Promise<void> {
  await strapi.db.query(uidOf(items)).updateMany({
    where: { documentId, publishedAt: null },
    data: { formerSlugs: slugs.slice(-items.fields.formerSlugs.maxItems).join('\n') || null },
  });
}
