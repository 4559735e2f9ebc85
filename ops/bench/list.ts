import type { Benchmark } from './benchmark';
import { publish } from './publish';
import { signIn } from './sign-in';
import { staticPage } from './static-page';

/** By the name that `npm run bench -- NAME` takes. */
export const BENCHMARKS: Record<string, Benchmark> = {
  publish,
  'static-page': staticPage,
  'sign-in': signIn,
};
