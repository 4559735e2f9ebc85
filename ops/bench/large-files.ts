import type { Bench } from './benchmark';

export async function largeFiles(_bench: Bench): Promise<void> {}
