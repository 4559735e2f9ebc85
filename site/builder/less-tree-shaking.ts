import type { AstroIntegration } from 'astro';

const REACT_DOM = /node_modules\/(?:react-dom|scheduler)\//;

/** Spares a fifth of each build: the server's bundle is run once, and React DOM has nothing to drop. */
export const lessTreeShaking: AstroIntegration = {
  name: 'less-tree-shaking',
  hooks: {
    'astro:build:setup': ({ target, updateConfig }): void => {
      if (target === 'server')
        return updateConfig({ build: { rollupOptions: { treeshake: false } } });
      const transform = (_: string, id: string): { moduleSideEffects: 'no-treeshake' } | null =>
        REACT_DOM.test(id) ? { moduleSideEffects: 'no-treeshake' } : null;
      updateConfig({ plugins: [{ name: 'whole-react-dom', enforce: 'pre', transform }] });
    },
  },
};
