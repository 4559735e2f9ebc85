import type { Bench } from './benchmark';

export async function chat(_bench: Bench): Promise<void> {}
