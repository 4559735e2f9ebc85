import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type {
  BuilderMessage,
  BuildOrder,
  BuildOutcome,
  BuildSetting,
} from '@mihenk/shared/release';
import { MINUTE } from '../../db/time';
import { dataPath, productPath } from '../../runtime/current-config';
import { log } from '../../runtime/log';

const TIME_LIMIT_MINUTES = 10;

/** The builder reads only public content, and has no use for these. */
const SECRET_VARIABLE = /^(DATABASE_URL|SMTP_URL|S3_URL|APP_SECRET|METRICS_|REDEPLOY_|ADMIN_|AWS_)/;

/** The warm child process that renders the site, where it cannot hold up or bring down the server. */
export class BuilderProcess {
  private child: ChildProcess | undefined;

  /** Has it read the content now, which the first build would otherwise have to wait for. */
  warmUp(setting: BuildSetting): void {
    if (!this.child?.connected) this.running().send({ warmUp: setting } satisfies BuilderMessage);
  }

  private running(): ChildProcess {
    if (this.child?.connected) return this.child;
    const child = fork(productPath('site/dist/builder.mjs'), {
      cwd: dataPath('builder'),
      env: {
        // With a pool for each thread, glibc keeps most of what compressing and resizing have freed.
        MALLOC_ARENA_MAX: '2',
        ...Object.fromEntries(
          Object.entries(process.env).filter(([name]) => !SECRET_VARIABLE.test(name)),
        ),
      },
      // Half of V8's usual room for new objects, which is plenty for a few pages at a time.
      execArgv: ['--max-semi-space-size=8'],
      silent: true,
    });
    for (const [input, level] of [
      [child.stdout, 'debug'],
      [child.stderr, 'warn'],
    ] as const) {
      if (input)
        createInterface({ input }).on(
          'line',
          (line) => line && log(level, line, { source: 'builder' }),
        );
    }
    child.on('error', (error) => log('warn', error.message, { source: 'builder' }));
    return (this.child = child);
  }

  async build(order: BuildOrder): Promise<BuildOutcome> {
    const child = this.running();
    const over = new AbortController();
    const { signal } = over;
    let reason = 'The build process ended unexpectedly.';
    const timer = setTimeout(() => {
      reason = `The build took longer than ${TIME_LIMIT_MINUTES} minutes.`;
      child.kill('SIGKILL');
    }, TIME_LIMIT_MINUTES * MINUTE);

    try {
      child.send({ order } satisfies BuilderMessage);
      const outcome = await Promise.race([
        once(child, 'message', { signal }).then(([answer]) => answer as BuildOutcome),
        once(child, 'exit', { signal }).then((): BuildOutcome => ({ ok: false, reason })),
      ]);
      // What it remembers of the disk may be the cause, so a new one takes its place.
      if (!outcome.ok) await this.stop();
      return outcome;
    } finally {
      over.abort();
      clearTimeout(timer);
    }
  }

  async stop(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}
