import { run, type RunOptions } from './processes';
import { fromRoot } from './root';

const TOOLS = {
  astro: 'astro/astro.js',
  depcruise: 'dependency-cruiser/bin/dependency-cruise.mjs',
  eslint: 'eslint/bin/eslint.js',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  tsc: 'typescript/bin/tsc',
  vitest: 'vitest/vitest.mjs',
};

/** Runs a development tool with no shell in between, and tells whether it succeeded. */
export function runTool(
  tool: keyof typeof TOOLS,
  args: string[],
  options: RunOptions,
): Promise<boolean> {
  return run(process.execPath, [fromRoot('node_modules', TOOLS[tool]), ...args], options);
}
