import type { Benchmark } from './benchmark';
import { lighthouse } from './lighthouse';
import { pageWeight } from './page-weight';
import { publish } from './publish';
import { rebuild } from './rebuild';
import { signIn } from './sign-in';
import { staticPage } from './static-page';

/** By the name that `npm run bench -- NAME` takes. */
export const BENCHMARKS: Record<string, Benchmark> = {
  publish,
  'static-page': staticPage,
  'sign-in': signIn,
  rebuild,
  'page-weight': pageWeight,
  lighthouse,
};
