import { start } from '../cli/start';

export function main(_: string[], stop: AbortSignal): Promise<void> {
  return start(stop, { development: true });
}
