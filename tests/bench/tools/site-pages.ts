import { LANGUAGES } from '@mihenk/shared/language';
import { localizedPath } from '@mihenk/shared/urls';
import { StartupError } from '../../../cms/src/runtime/startup-error';
import { signIn } from '../../harness/client';
import { startProduct } from '../../harness/product';
import { everyKindOfPage, hideTodaysPopup } from '../../harness/site';
import type { Bench } from '../benchmark';

export interface SitePage {
  /** Such as `en/home`. */
  name: string;
  url: string;
}

/** Starts the product and lists each kind of page in both languages, or those in `BENCH_PAGES`. */
export async function sitePages(bench: Bench): Promise<SitePage[]> {
  const product = await bench.keep(startProduct());
  const admin = await signIn(product.url, product.admin);
  await hideTodaysPopup(admin);
  const pages = Object.entries(await everyKindOfPage(admin)).flatMap(([kind, path]) =>
    LANGUAGES.map((language) => ({
      name: `${language}/${kind}`,
      url: product.url + localizedPath(path, language),
    })),
  );
  return (
    process.env.BENCH_PAGES?.split(',').map((wanted) => {
      const page = pages.find(({ name }) => name === wanted);
      if (page) return page;
      throw new StartupError(
        `There is no page "${wanted}". There are: ${pages.map(({ name }) => name).join(', ')}.`,
      );
    }) ?? pages
  );
}
