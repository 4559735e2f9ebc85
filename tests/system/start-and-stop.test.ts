import { expect, test } from 'vitest';
import { RUNNING, STOPPED } from '../../ops/cli/announcements';
import { signalGroup } from '../../ops/support/processes';
import { ROOT } from '../../ops/support/root';
import { createClient } from '../harness/client';
import { descendantsOf, isRunning, launchForTest, mihenk, ownPlace } from './support';

const CLEAN = { code: 0, signal: null };

const npmStart = (env) =>
  launchForTest(['npm', 'start'], { env: { ...env, npm_config_update_notifier: 'false' } });

async function stopBy(launched, send) {
  const children = descendantsOf(launched.child.pid);
  expect(children).not.toEqual([]);
  send();
  const exit = await launched.exited;
  await expect.poll(() => children.filter(isRunning)).toEqual([]);
  expect(launched.output()).toContain(STOPPED);
  return exit;
}

test('two instances run from one checkout, and `npm start` stops on SIGTERM and Ctrl-C', async () => {
  const places = [await ownPlace(), await ownPlace()];
  const [first, second] = places.map(npmStart);
  await Promise.all([first.waitForOutput(RUNNING), second.waitForOutput(RUNNING)]);

  const urls = places.map(({ PORT }) => `http://127.0.0.1:${PORT}`);
  for (const [index, launched] of [first, second].entries()) {
    await launched.waitForOutput(`${urls[index]}/setup`);
    expect(launched.output()).toContain(`${urls[index]}/cms/admin`);
    expect(launched.output()).toContain('SMTP_URL is not set');
    const home = await createClient(urls[index]).get('/');
    expect(home.status).toBe(200);
    expect(home.body).toContain(urls[index]);
    expect(home.body).not.toContain(urls[1 - index]);
  }

  expect(await stopBy(first, () => first.child.kill('SIGTERM'))).toEqual(CLEAN);
  expect((await createClient(urls[1]).get('/readyz')).status).toBe(200);
  expect(await stopBy(second, () => signalGroup(second.child, 'SIGINT'))).toEqual(CLEAN);
});

test('data survives a stop during the first boot, a crash and a hang-up', async () => {
  const place = await ownPlace();

  const booting = mihenk(ROOT, ['start'], place);
  await booting.waitForOutput('Starting the server');
  booting.child.kill('SIGINT');
  booting.child.kill('SIGTERM');
  expect(await booting.exited, booting.output()).toEqual(CLEAN);

  const crashing = mihenk(ROOT, ['start'], place);
  await crashing.waitForOutput(RUNNING);
  const orphans = descendantsOf(crashing.child.pid);
  expect(orphans).not.toEqual([]);
  crashing.child.kill('SIGKILL');
  await expect.poll(() => orphans.filter(isRunning)).toEqual([]);

  const last = npmStart(place);
  await last.waitForOutput(RUNNING);
  expect((await createClient(`http://127.0.0.1:${place.PORT}`).get('/services')).status).toBe(200);
  await stopBy(last, () => last.child.kill('SIGHUP'));
});
