import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const ICONS = '@tabler/icons-react';

/** The icon package's index names some 6,000 modules, and a build would read them all. */
function importIconsOneByOne(): Plugin {
  const namedImport = new RegExp(String.raw`import \{([^}]+)\} from '${ICONS}';`, 'g');
  return {
    name: 'import-icons-one-by-one',
    apply: 'build',
    enforce: 'pre',
    transform(source): { code: string; map: null } | undefined {
      if (!source.includes(ICONS)) return undefined;
      const code = source.replace(namedImport, (_statement, names: string) =>
        names.replace(/(type )?(\w+),?/g, (_name, isType: string | undefined, icon: string) =>
          isType ? '' : `import ${icon} from '${ICONS}/icons/${icon}';`,
        ),
      );
      return { code, map: null };
    },
  };
}

export default defineConfig({
  root: import.meta.dirname,
  plugins: [importIconsOneByOne(), react()],
  build: {
    outDir: 'dist/public',
    // `APP_ASSETS`, which Node cannot import here: the shared package is TypeScript.
    assetsDir: '_app',
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
    rollupOptions: {
      onwarn(warning, warn): void {
        // Zod's comments speak of an annotation, which Rollup takes for a misplaced one.
        if (warning.code !== 'INVALID_ANNOTATION' || !warning.id?.includes('node_modules'))
          warn(warning);
      },
    },
  },
});
