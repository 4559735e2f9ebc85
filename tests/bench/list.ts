import type { Benchmark } from './benchmark';
import { chat } from './chat';
import { documentLists } from './document-lists';
import { importRows } from './import';
import { largeFiles } from './large-files';
import { largeSite } from './large-site';
import { lighthouse } from './lighthouse';
import { media } from './media';
import { pageWeight } from './page-weight';
import { publish } from './publish';
import { signIn } from './sign-in';
import { staticPage } from './static-page';

/** By the name that `npm run bench -- NAME` takes. */
export const BENCHMARKS: Record<string, Benchmark> = {
  publish,
  'large-site': largeSite,
  media,
  'static-page': staticPage,
  'sign-in': signIn,
  'page-weight': pageWeight,
  lighthouse,
  'document-lists': documentLists,
  'large-files': largeFiles,
  chat,
  import: importRows,
};
