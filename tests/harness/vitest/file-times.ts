import type { Reporter, TestModule } from 'vitest/node';

const WORTH_A_LINE_MS = 1000;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`.padStart(9);

/** Vitest's own times leave out a file's import, which is when most files start their product. */
export class FileTimes implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    if (modules.length < 2) return;
    const files = modules
      .map((module) => {
        const { setupDuration, collectDuration, duration } = module.diagnostic();
        const before = setupDuration + collectDuration;
        return { name: module.relativeModuleId, before, total: before + duration };
      })
      .sort((a, b) => b.total - a.total);
    const slow = files.filter(({ total }) => total >= WORTH_A_LINE_MS);
    const rest = files.slice(slow.length);

    console.log(`\n${'In all'.padStart(9)}${'Import'.padStart(9)}  File`);
    for (const { name, before, total } of slow) {
      console.log(`${seconds(total)}${seconds(before)}  ${name}`);
    }
    const restMs = rest.reduce((sum, { total }) => sum + total, 0);
    console.log(`${seconds(restMs)}${''.padStart(9)}  ${rest.length} files under a second`);
  }
}
