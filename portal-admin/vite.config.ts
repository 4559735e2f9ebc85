import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { importIconsOneByOne } from './vite/import-icons-one-by-one';
import { mergeSharedChunks } from './vite/merge-shared-chunks';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [importIconsOneByOne(), mergeSharedChunks(), react()],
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
