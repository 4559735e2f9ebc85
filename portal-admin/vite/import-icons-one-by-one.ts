import type { Plugin } from 'vite';

const ICONS = '@tabler/icons-react';

/** The icon package's index names some 6,000 modules, and a build would read them all. */
export function importIconsOneByOne(): Plugin {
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
