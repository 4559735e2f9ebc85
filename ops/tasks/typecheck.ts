import { fromRoot } from '../support/root';
import { runTool } from '../support/tools';

const PROJECTS = ['shared', 'cms', 'cms/src/admin', 'site', 'portal-admin', 'ops', '.'];

/** Checks the named projects, or all. Only Astro's checker can read the site's pages. */
export async function main(names: string[], stop: AbortSignal): Promise<number> {
  const passed: boolean[] = [];
  for (const project of names.length > 0 ? names : PROJECTS) {
    console.log(`Checking the types of ${project === '.' ? 'the root' : project}…`);
    passed.push(
      project === 'site'
        ? await runTool('astro', ['check', '--minimumSeverity', 'warning'], {
            cwd: fromRoot('site'),
            env: { ASTRO_TELEMETRY_DISABLED: '1' },
            stop,
          })
        : await runTool('tsc', ['--project', project], { stop }),
    );
  }
  return passed.every(Boolean) ? 0 : 1;
}
