import { readFileSync } from 'node:fs';
import type { SiteState } from '@mihenk/shared/contracts/site-build';
import { dayIn } from '@mihenk/shared/dates';
import { Refusal } from '@mihenk/shared/errors';
import type {
  BuildOrder,
  BuildOutcome,
  BuildSetting,
  PreviewOrder,
  SiteOutcome,
} from '@mihenk/shared/release';
import { MINUTE, now, SECOND } from '../../db/time';
import { isWhole } from '../../front-door/is-whole';
import { localOrigin } from '../../runtime/config';
import { config, productPath } from '../../runtime/current-config';
import { log, reasonOf } from '../../runtime/log';
import { Worker } from '../../runtime/worker';
import { BuilderProcess } from './builder-process';
import { Bursts } from './bursts';
import { readContentRevision } from './content-revision';
import { instancesBehind, reportProgress } from './instance-sites';
import type { Release, Releases } from './releases';

const MOST_WAITING_PREVIEWS = 10;
/** While images are being resized, the site takes up the finished ones this often. */
const RESIZED_EVERY_MS = 2 * SECOND;
const STOPPED: BuildOutcome = { ok: false, reason: 'The server was stopped.' };

type Order = Omit<BuildOrder, keyof BuildSetting>;

function failed(error: unknown): BuildOutcome {
  return { ok: false, reason: reasonOf(error) };
}

function currentSetting(): BuildSetting {
  const { publicUrl, timeZone } = config();
  const year = dayIn(timeZone).slice(0, 4);
  return { cmsOrigin: localOrigin(config()), publicUrl, timeZone, year };
}

/** Everything that shapes the pages. */
async function currentSource(code: string): Promise<string> {
  const { publicUrl, timeZone, year } = currentSetting();
  return [await readContentRevision(), code, publicUrl, timeZone, year].join(' ');
}

function revisionOf(source: string | undefined): number {
  return source ? parseInt(source, 10) : -1;
}

/** Keeps the served release level with the content: at start, on a webhook, and every minute. */
export class SiteBuilds {
  // Read once: if the site is compiled again meanwhile, the builder still runs what it has loaded.
  private readonly code = readFileSync(productPath('site/dist/fingerprint'), 'utf8').trim();
  private readonly builder = new BuilderProcess();
  private readonly bursts = new Bursts();
  private readonly worker = new Worker('site build', MINUTE, () => this.work());
  private readonly previews: { order: Order; answer(outcome: BuildOutcome): void }[] = [];
  private readonly listeners: ((outcome: BuildOutcome, ms: number) => void)[] = [];
  private isBuilding = false;
  private builds = 0;
  private nextPictures: NodeJS.Timeout | undefined;
  private failure: { source: string; reason: string } | undefined;

  constructor(private readonly releases: Releases) {}

  /** That of the release being served, once nothing more is to be done to it. */
  get liveStamp(): Release['stamp'] | undefined {
    const { stamp, folder } = this.releases.current ?? {};
    return stamp?.unresized || folder?.isDamaged ? undefined : stamp;
  }

  async start(): Promise<SiteOutcome> {
    this.builder.warmUp(currentSetting());
    await this.worker.start();
    if (this.failure) return { ok: false, reason: this.failure.reason };
    return this.releases.current
      ? { ok: true }
      : { ok: false, reason: 'The site is not built. Run `npm run build`.' };
  }

  /** Builds if the release is behind. However many changes arrive during a build, one more follows. */
  wake(): void {
    this.bursts.noteChange();
    this.worker.wake();
  }

  /** The listener hears of every build of the site that ends, previews aside. */
  onBuilt(listener: (outcome: BuildOutcome, ms: number) => void): void {
    this.listeners.push(listener);
  }

  async buildPreview(releaseDir: string, preview: PreviewOrder): Promise<BuildOutcome> {
    if (this.worker.isStopped) return STOPPED;
    if (this.previews.length >= MOST_WAITING_PREVIEWS)
      throw new Refusal('too_fast', { seconds: 10 });
    return new Promise((answer) => {
      this.previews.push({ order: { releaseDir, preview }, answer });
      this.worker.wake();
    });
  }

  /** Live only once every instance serves the present content. */
  async state(): Promise<SiteState> {
    const source = await currentSource(this.code);
    const stamp = this.releases.current?.stamp;
    const revision = revisionOf(source);
    const others = instancesBehind(revision);
    const failure =
      this.failure?.source === source && !this.isBuilding
        ? this.failure
        : others.find((other) => other.attempted === revision && other.reason !== null);
    const reason = failure?.reason ?? null;
    const isBehind = this.isBuilding || this.liveStamp?.source !== source || others.length > 0;
    return {
      state: reason !== null ? 'failed' : isBehind ? 'building' : 'live',
      reason,
      maintenance: this.releases.current?.folder.manifest.maintenance ?? false,
      liveSince: stamp?.builtAt ?? null,
      buildMs: stamp?.buildMs ?? null,
      builds: this.builds,
    };
  }

  async stop(): Promise<void> {
    const stopped = this.worker.stop();
    for (const { answer } of this.previews.splice(0)) answer(STOPPED);
    await this.builder.stop();
    await stopped;
    await this.builder.stop();
  }

  /** Previews take turns with the site, so that a publish waits for one of them at most. */
  private async work(): Promise<void> {
    try {
      await this.catchUp();
    } finally {
      const next = this.previews.shift();
      if (next) next.answer(await this.order(next.order).catch(failed));
      if (this.previews.length > 0) this.worker.wake();
    }
  }

  private async order(order: Order): Promise<BuildOutcome> {
    if (this.worker.isStopped) return STOPPED;
    return this.builder.build({ ...order, ...currentSetting() });
  }

  private async catchUp(): Promise<void> {
    // Read before the content is, so that a change made during the build leaves the release behind.
    const source = await currentSource(this.code);
    this.report(source);
    if (!this.failure && source === this.liveStamp?.source) return;

    this.isBuilding = true;
    this.builds += 1;
    const began = performance.now();
    const outcome = await this.build(source).catch(failed);
    this.isBuilding = false;
    this.failure = outcome.ok ? undefined : { source, reason: outcome.reason };
    if (this.worker.isStopped) return;
    this.report(source, this.failure?.reason);
    if (outcome.ok) {
      const { rendered, unresized } = outcome;
      log('info', 'site built', { ms: this.releases.current?.stamp.buildMs, rendered, unresized });
      clearTimeout(this.nextPictures);
      if (unresized > 0)
        this.nextPictures = setTimeout(() => this.worker.wake(), RESIZED_EVERY_MS).unref();
    } else {
      log('error', 'site build failed', { reason: outcome.reason });
    }
    for (const listener of this.listeners) listener(outcome, performance.now() - began);
    await this.releases.prune();
    if ((await readContentRevision()) > revisionOf(source))
      await this.bursts.waitForPause(() => this.worker.isStopped || this.previews.length > 0);
  }

  private report(source: string, reason: string | null = null): void {
    const served = revisionOf(this.liveStamp?.source);
    reportProgress({ served, attempted: revisionOf(source), reason });
  }

  private async build(source: string): Promise<BuildOutcome> {
    const started = performance.now();
    const served = this.releases.current?.folder;
    let releaseDir = this.releases.nextFolder();
    let outcome = await this.order({
      releaseDir,
      previousReleaseDir: served?.isDamaged ? undefined : served?.dir,
      retiredReleaseDir: await this.releases.retireOldest(),
    });
    if (!outcome.ok && served && !isWhole(served)) {
      // Someone has removed files that the build wanted to link.
      releaseDir = this.releases.nextFolder();
      outcome = await this.order({ releaseDir });
    }
    if (outcome.ok) {
      await this.releases.swapIn(releaseDir, {
        source,
        builtAt: now(),
        unresized: outcome.unresized,
        buildMs: Math.round(performance.now() - started),
      });
    }
    return outcome;
  }
}
