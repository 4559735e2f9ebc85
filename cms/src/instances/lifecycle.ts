import type { SiteBuilds } from '../api/site-build/site-builds';

export async function joinInstances(_builds: SiteBuilds): Promise<void> {}

export async function leaveInstances(): Promise<void> {}
