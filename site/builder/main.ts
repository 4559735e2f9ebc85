import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { BuilderMessage, BuildOutcome, BuildSetting } from '@mihenk/shared/release';
import { loadCompiledSite } from './compiled-site';
import { failureReason } from './failure-reason';
import { SiteBuilder } from './site-builder';

// React chooses its build by this, as the compiled pages are loaded.
process.env.NODE_ENV = 'production';
// Left to itself, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=20');

let builder: SiteBuilder | undefined;

async function builderFor({ cmsOrigin }: BuildSetting): Promise<SiteBuilder> {
  const dist = fileURLToPath(new URL('.', import.meta.url));
  return (builder ??= new SiteBuilder(await loadCompiledSite(dist), cmsOrigin, process.cwd()));
}

async function handle(message: BuilderMessage): Promise<BuildOutcome | void> {
  try {
    if ('order' in message) return await (await builderFor(message.order)).build(message.order);
    await (await builderFor(message.warmUp)).warmUp(message.warmUp);
  } catch (error) {
    console.error(error);
    return { ok: false, reason: failureReason(error) };
  }
}

let turn = Promise.resolve();
process.on('message', (message: BuilderMessage) => {
  turn = turn.then(async () => {
    const outcome = await handle(message);
    if ('order' in message && process.connected) process.send?.(outcome);
  });
});
process.on('disconnect', () => process.exit());
// The server may have gone while this was being loaded.
if (!process.connected) process.exit();
