import { peerEvents, topic } from '../../instances/bus';
import type { SiteBuilds } from './site-builds';

let followed: SiteBuilds | undefined;

const tellOthers = topic('content', () => followed?.wake());

export function followOtherInstances(builds: SiteBuilds): void {
  followed = builds;
  peerEvents.on('missed', () => builds.wake());
}

export function wakeEveryInstance(builds: SiteBuilds): void {
  builds.wake();
  tellOthers();
}
