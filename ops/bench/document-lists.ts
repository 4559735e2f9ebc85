import type { Bench } from './benchmark';

export async function documentLists(_bench: Bench): Promise<void> {}
