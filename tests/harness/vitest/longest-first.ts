import { readFileSync } from 'node:fs';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const STARTS = /\b(start(Product\w*|Demo|Cluster)|restart|mihenk)\(/g;

/**
 * Begins with the files that start the most processes, and ends with the unit tests, so that no
 * core idles at the end. Vitest's own order needs an earlier run, and does not count the time that
 * a file spends starting its product.
 */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return files
      .map((file) => {
        const source = readFileSync(file.moduleId, 'utf8');
        return { file, starts: source.match(STARTS)?.length ?? 0, size: source.length };
      })
      .sort(
        (a, b) =>
          b.starts - a.starts ||
          // A process is used again only if the next file belongs to the same project.
          a.file.project.name.localeCompare(b.file.project.name) ||
          b.size - a.size,
      )
      .map(({ file }) => file);
  }
}
