import { runTool } from '../support/tools';

const FOLDERS = ['shared', 'cms', 'site', 'portal-admin', 'ops', 'tests'];

export async function main(_: string[], stop: AbortSignal): Promise<number> {
  const passed = [
    await runTool('prettier', ['--check', '--log-level=warn', '.'], { stop }),
    await runTool('eslint', ['--max-warnings=0', '.'], { stop }),
    await runTool('depcruise', FOLDERS, { stop }),
  ];
  return passed.every(Boolean) ? 0 : 1;
}
