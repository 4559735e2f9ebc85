import path from 'node:path';
import type { Rule } from 'eslint';

/** dependency-cruiser cannot read `.astro` files, so this rule keeps their imports in bounds. */
export function astroImportsRule(siteDir: string): Rule.RuleModule {
  function isOutOfBounds(file: string, specifier: string): boolean {
    if (specifier.startsWith('@mihenk/')) return !specifier.startsWith('@mihenk/shared/');
    if (!specifier.startsWith('.')) return false;
    return path.relative(siteDir, path.resolve(path.dirname(file), specifier)).startsWith('..');
  }

  return {
    meta: { messages: { outOfBounds: 'The site imports only itself and @mihenk/shared.' } },
    create: (context) => ({
      ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source'(
        node: Rule.Node,
      ): void {
        if (node.type === 'Literal' && isOutOfBounds(context.physicalFilename, `${node.value}`)) {
          context.report({ node, messageId: 'outOfBounds' });
        }
      },
    }),
  };
}
