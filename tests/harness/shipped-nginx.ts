import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { StartupError } from '../../cms/src/runtime/startup-error';
import { freePort } from '../../ops/support/ports';
import { findProgram } from '../../ops/support/programs';
import { fromRoot } from '../../ops/support/root';
import { createScratch } from '../../ops/support/scratch';
import { trustedCertificate } from './certificate';
import { launch } from './launch';
import { waitFor } from './wait';

export interface Proxy {
  url: string;
  plainUrl: string;
  accessLog(): Promise<string>;
  stop(): Promise<void>;
}

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** In place of the distribution's own nginx.conf, which includes the site's. */
const MAIN = `
  daemon off;
  master_process off;
  pid nginx.pid;
  events {}
  http {
    access_log off;
    ${TEMPORARY.map((kind) => `${kind}_temp_path temporary;`).join('\n')}
    include site.conf;
  }`;

async function shippedWith(replacements: Record<string, string>): Promise<string> {
  let text = await readFile(fromRoot('ops/deploy/nginx.conf'), 'utf8');
  for (const [shipped, ours] of Object.entries(replacements)) {
    if (!text.includes(shipped)) throw new Error(`ops/deploy/nginx.conf has no "${shipped}".`);
    text = text.replaceAll(shipped, ours);
  }
  return text;
}

/** nginx with the configuration that we ship, in which only names, ports and paths are changed. */
export async function startShippedNginx([first, second]: [number, number]): Promise<Proxy> {
  const program = findProgram(['nginx'], ['/usr/sbin']);
  if (!program) throw new StartupError('nginx was not found: install the nginx package.');
  const [secure, plain] = [await freePort(), await freePort()];
  const url = `https://127.0.0.1:${secure}`;
  const site = await shippedWith({
    'server 127.0.0.1:3000 ': `server 127.0.0.1:${first} `,
    'server 127.0.0.1:3001 ': `server 127.0.0.1:${second} `,
    'listen 80': `listen 127.0.0.1:${plain}`,
    'listen 443': `listen 127.0.0.1:${secure}`,
    // Not every machine has IPv6.
    '[::]:80': `127.0.0.1:${await freePort()}`,
    '[::]:443': `127.0.0.1:${await freePort()}`,
    '/etc/letsencrypt/live/www.example.com': path.dirname(trustedCertificate().file),
    '/var/log/nginx/': '',
    'https://www.example.com': url,
    'www.example.com': '127.0.0.1',
  });
  const { folder, stop: remove } = await createScratch({ 'nginx.conf': MAIN, 'site.conf': site });
  const nginx = launch([program, '-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const stop = (): Promise<void> => nginx.kill().then(remove);
  const plainUrl = `http://127.0.0.1:${plain}`;

  await waitFor('nginx', () => {
    if (nginx.child.exitCode !== null) throw new Error('nginx ended.');
    return fetch(plainUrl, { redirect: 'manual' }).catch(() => undefined);
  }).catch(async (error: unknown) => {
    await stop();
    throw new Error(`${String(error)}\n${nginx.output()}`);
  });
  return {
    url,
    plainUrl,
    accessLog: () => readFile(path.join(folder, 'mihenk.log'), 'utf8'),
    stop,
  };
}
