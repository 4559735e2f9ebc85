import type { Edition } from './model';

// The pages are bundled apart from the builder, and their modules outlive a build in the warm
// process. So each build's content is handed over here, and kept in no module.
const holder = globalThis as { mihenkEditions?: Promise<Edition[]> };

export function provideEditions(editions: Promise<Edition[]> | undefined): void {
  holder.mihenkEditions = editions;
}

export function currentEditions(): Promise<Edition[]> {
  if (!holder.mihenkEditions) throw new Error('The pages are being built with no content');
  return holder.mihenkEditions;
}
