import os from 'node:os';
import { StartupError } from '../../cms/src/runtime/startup-error';
import { formatFigure, isMet, type Benchmark, type Figure } from '../../tests/bench/benchmark';
import { BENCHMARKS } from '../../tests/bench/list';
import { buildStale } from '../build/build-stale';
import { whenStopped } from '../support/processes';

async function measure(benchmark: Benchmark, stop: AbortSignal): Promise<Figure[]> {
  const figures: Figure[] = [];
  const kept: Promise<{ stop(): Promise<unknown> }>[] = [];
  try {
    await Promise.race([
      whenStopped(stop),
      benchmark({
        report(figure): void {
          figures.push(figure);
          console.log(formatFigure(figure));
        },
        keep(starting): typeof starting {
          kept.push(starting);
          return starting;
        },
      }),
    ]);
    stop.throwIfAborted();
    return figures;
  } finally {
    for (const starting of kept.reverse()) {
      // A start that failed has already failed the benchmark.
      const thing = await starting.catch(() => undefined);
      await thing?.stop().catch(console.error);
    }
  }
}

function machine(): string {
  const cores = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`;
  const memory = `${Math.round(os.totalmem() / 2 ** 30)} GiB`;
  return `${cores}, ${memory}, Node ${process.versions.node}, load ${os.loadavg()[0]?.toFixed(1)}`;
}

/** Runs the named benchmarks, or all, and fails if a target is missed. */
export async function main(names: string[], stop: AbortSignal): Promise<number> {
  const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
  if (unknown !== undefined) {
    const known = Object.keys(BENCHMARKS).join(', ');
    throw new StartupError(`There is no benchmark "${unknown}". There are: ${known}.`);
  }
  await buildStale([], stop);
  console.log(machine());
  const figures: Figure[] = [];
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n${name}`);
    figures.push(...(await measure(benchmark, stop)));
  }
  return figures.every(isMet) ? 0 : 1;
}
