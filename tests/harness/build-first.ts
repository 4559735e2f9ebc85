import { runScript } from '../../ops/support/processes';

/** Builds ahead of the tests, where progress shows and no test's time limit runs. */
export default async function buildFirst(): Promise<void> {
  if (!(await runScript('ops/tasks/build.ts', []))) throw new Error('The build failed.');
}
