import type { Plugin, Rollup } from 'vite';

type Chunk = Rollup.RenderedChunk;
type FileOfModule = Map<string, string | undefined>;

const PORTAL = /features\/portal\/portal-screen/;
const SIGN_IN = /features\/auth\/login-screen/;
const ADMIN_SHELL = /app\/admin\/admin-shell/;
const FOR_CUSTOMERS = /features\/(auth|profile|colleagues|portal)\/(?!for-staff)/;

/** A chunk that this many screens import is loaded by most visits anyway. */
const MANY = 6;

/**
 * Names the file for a chunk that these screens import. A file imports only the files named
 * before it here, so a customer never loads `shared-staff`.
 */
function sharedFileFor(screens: string[]): string | undefined {
  const usedBy = (pattern: RegExp): boolean => screens.some((screen) => pattern.test(screen));
  if (screens.length < 2) return undefined;
  if (usedBy(PORTAL)) return 'shared-portal';
  if (usedBy(SIGN_IN)) return 'shared-sign-in';
  if (screens.length < MANY && !usedBy(ADMIN_SHELL)) return undefined;
  return usedBy(FOR_CUSTOMERS) ? 'shared-forms' : 'shared-staff';
}

/** For each chunk, the lazy screens that import it, directly or through other chunks. */
function screensByChunk(chunks: Record<string, Chunk>): Map<Chunk, string[]> {
  const screens = new Map<Chunk, string[]>();
  for (const screen of Object.values(chunks).filter(({ isDynamicEntry }) => isDynamicEntry)) {
    // A screen's own module runs after those that it imports.
    const source = screen.moduleIds.at(-1) ?? '';
    const imported = new Set([screen.fileName]);
    for (const name of imported) {
      const chunk = chunks[name];
      if (!chunk) continue;
      screens.set(chunk, [...(screens.get(chunk) ?? []), source]);
      for (const next of chunk.imports) imported.add(next);
    }
  }
  return screens;
}

function planFiles(chunks: Record<string, Chunk>): FileOfModule {
  const screens = screensByChunk(chunks);
  return new Map(
    Object.values(chunks).flatMap((chunk) => {
      // Rollup would split an entry that is not named, and change the order in which it runs.
      const file = chunk.isEntry ? 'index' : sharedFileFor(screens.get(chunk) ?? []);
      return chunk.moduleIds.map((id) => [id, file] as const);
    }),
  );
}

/**
 * Rollup makes a chunk for each combination of screens that share a module, so one admin screen
 * would take some 80 requests, many for a single icon. Which screens really use a module is known
 * only after tree shaking. So a first output, which is discarded, shows that to the second.
 */
export function mergeSharedChunks(): Plugin {
  let fileOfModule: FileOfModule | undefined;
  const survey: Rollup.OutputPlugin = {
    name: 'survey-chunks',
    renderChunk: {
      order: 'pre',
      handler(_code, _chunk, _options, { chunks }): string {
        fileOfModule ??= planFiles(chunks);
        // Leaves nothing to minify.
        return '';
      },
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle): void {
        for (const name of Object.keys(bundle)) Reflect.deleteProperty(bundle, name);
      },
    },
  };
  const output: Rollup.OutputOptions[] = [
    { plugins: [survey] },
    { manualChunks: (id) => fileOfModule?.get(id), onlyExplicitManualChunks: true },
  ];
  return { name: 'merge-shared-chunks', config: () => ({ build: { rollupOptions: { output } } }) };
}
