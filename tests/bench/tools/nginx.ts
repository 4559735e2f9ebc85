import { freePort } from '../../../ops/support/ports';
import { createScratch } from '../../../ops/support/scratch';
import { launch } from '../../harness/launch';
import { rawGet, type RawAnswer } from '../../harness/raw-get';
import { waitFor } from '../../harness/wait';
import { requireProgram } from './require-program';

export interface Nginx {
  url: string;
  pid: number;
  stop(): Promise<void>;
}

const SET_BY_NGINX =
  /^(content-(type|length|encoding)|date|etag|last-modified|connection|keep-alive)$/;

function configuration(port: number, { headers }: RawAnswer): string {
  const added = Object.entries(headers)
    .filter(([name]) => !SET_BY_NGINX.test(name))
    .map(([name, value]) => `add_header ${name} ${JSON.stringify(value)};`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  return `
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      sendfile on;
      tcp_nopush on;
      keepalive_requests 100000000;
      open_file_cache max=100;
      gzip_static on;
      ${temporary.map((kind) => `${kind}_temp_path temporary;`).join('\n')}
      ${added.join('\n')}
      server { listen 127.0.0.1:${port}; root public; }
    }`;
}

/** One nginx worker that gives this gzipped answer again, with the same bytes and headers. */
export async function startNginx(answer: RawAnswer): Promise<Nginx> {
  const program = requireProgram('nginx');
  const port = await freePort();
  const scratch = await createScratch({
    'nginx.conf': configuration(port, answer),
    'public/page.html.gz': answer.bytes,
  });
  const nginx = launch([program, '-p', scratch.folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const url = `http://127.0.0.1:${port}/page.html`;
  await waitFor('nginx', () => {
    if (nginx.child.exitCode !== null) throw new Error(`nginx did not start:\n${nginx.output()}`);
    return rawGet(url).catch(() => undefined);
  });
  return { url, pid: Number(nginx.child.pid), stop: () => nginx.kill().then(scratch.stop) };
}
