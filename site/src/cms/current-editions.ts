import type { Edition } from './model';

// The pages are bundled apart from whatever reads the content, which hands it over here. It is for
// `getStaticPaths` alone: a page that showed more than its props would not be rendered again when
// the rest changes. So the builder takes the content away before it renders.
const holder = globalThis as { mihenkEditions?: Promise<Edition[]> };

export function provideEditions(editions: Promise<Edition[]> | undefined): void {
  holder.mihenkEditions = editions;
}

export function currentEditions(): Promise<Edition[]> {
  if (!holder.mihenkEditions) throw new Error('Only getStaticPaths may ask for the editions');
  return holder.mihenkEditions;
}
