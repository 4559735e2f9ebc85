import type { SiteBuilds } from '../api/site-build/site-builds';

export async function startUpkeep(_builds: SiteBuilds): Promise<void> {}

export async function stopUpkeep(): Promise<void> {}
