import { appendFileSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { copyCheckout, descendantsOf, isRunning, mihenk, outcomeOf, ownPlace } from './support';

const SERVER = 'the server';
const SITE = 'the website';
const PANEL = 'the Strapi panel';

const builtBy = (output) => [...output.matchAll(/^Building ([^,…]+)/gm)].map((match) => match[1]);

async function checkout() {
  const root = await copyCheckout();
  const launchBuild = (...targets) => mihenk(root, ['run', 'ops/tasks/build.ts', ...targets]);
  return {
    root,
    launchBuild,
    file: (name) => path.join(root, name),
    async build(...targets) {
      const { code, output } = await outcomeOf(launchBuild(...targets));
      expect(code, output).toBe(0);
      return builtBy(output);
    },
  };
}

test('only what a change reaches is built again', async () => {
  const { file, build } = await checkout();
  utimesSync(file('cms/src/server.ts'), new Date(), new Date());
  writeFileSync(file('shared/src/new.test.ts'), '');
  expect(await build()).toEqual([]);

  appendFileSync(file('cms/src/server.ts'), '// changed\n');
  expect(await build()).toEqual([SERVER]);

  const fingerprint = readFileSync(file('site/dist/fingerprint'), 'utf8');
  appendFileSync(file('site/src/styles/tokens.css'), '/* changed */\n');
  expect(await build()).toEqual([SITE]);
  expect(readFileSync(file('site/dist/fingerprint'), 'utf8')).not.toBe(fingerprint);

  appendFileSync(file('shared/src/language.ts'), 'export const UNUSED_BY_THE_PANEL = 1;\n');
  expect(await build('server', 'site', 'panel')).toEqual([SERVER, SITE]);

  rmSync(file('cms/dist/server.js'));
  expect(await build('server')).toEqual([SERVER]);
});

test('a failed build stays stale, even once its source is as it was', async () => {
  const { file, build, launchBuild } = await checkout();
  const source = readFileSync(file('cms/src/server.ts'));
  writeFileSync(file('cms/src/server.ts'), 'const = ;');
  expect(await outcomeOf(launchBuild())).toEqual({
    code: 1,
    output: expect.stringContaining('cms/src/server.ts:1'),
  });
  writeFileSync(file('cms/src/server.ts'), source);
  expect(await build()).toEqual([SERVER]);
});

test('two builds at once do the work once', async () => {
  const { file, build } = await checkout();
  appendFileSync(file('cms/src/server.ts'), '// changed\n');
  expect((await Promise.all([build(), build()])).flat()).toEqual([SERVER]);
});

test('a signal during a build ends it cleanly, and the next start takes it up', async () => {
  const { root, file } = await checkout();
  appendFileSync(file('shared/src/language.ts'), 'console.info("This reaches the panel.");\n');
  const env = { ...(await ownPlace()), MIHENK_SKIP_BUILD: 'server,site,spa' };

  for (const signal of ['SIGINT', 'SIGHUP']) {
    const launcher = mihenk(root, ['start'], env);
    await launcher.waitForOutput(`Building ${PANEL}`);
    await expect.poll(() => descendantsOf(launcher.child.pid).length).toBeGreaterThan(2);
    const children = descendantsOf(launcher.child.pid);
    launcher.child.kill(signal);
    expect(await launcher.exited).toEqual({ code: 0, signal: null });
    await expect.poll(() => children.filter(isRunning)).toEqual([]);
  }
});
