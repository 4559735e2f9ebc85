import { buildStale } from '../build/build-stale';

export async function main(targets: string[], stop: AbortSignal): Promise<void> {
  await buildStale(targets, stop);
}
