import { hashFiles } from './inputs';
import { hashPanelInputs } from './panel-inputs';

/** Each target is built by the `main` of `ops/build/<name>.ts`. */
export interface Target {
  name: string;
  title: string;
  /** Holds the hash of the inputs that the output was built from. It is written last. */
  stamp: string;
  output: string;
  hashInputs(): Promise<string> | string;
}

const COMMON = ['shared/src', 'package-lock.json', 'tsconfig.base.json'];

const SEALING = ['seal-release', 'compress', 'digest', 'inline-scripts'].map(
  (name) => `site/builder/${name}.ts`,
);

export const TARGETS: readonly Target[] = [
  {
    name: 'server',
    title: 'the server',
    stamp: 'cms/dist/server.fingerprint',
    output: 'cms/dist/server.js',
    hashInputs: () =>
      hashFiles(['cms/src', 'cms/samples', 'ops/build/server.ts', ...COMMON], ['cms/src/admin']),
  },
  {
    name: 'site',
    title: 'the website',
    // The server reads this one too: a release built under another fingerprint is out of date.
    stamp: 'site/dist/fingerprint',
    output: 'site/dist/builder.mjs',
    hashInputs: () => hashFiles(['site', 'ops/build/site.ts', ...COMMON]),
  },
  {
    name: 'spa',
    title: 'the portal and the admin area',
    stamp: 'portal-admin/dist/fingerprint',
    output: 'portal-admin/dist/manifest.json',
    hashInputs: () => hashFiles(['portal-admin', 'ops/build/spa.ts', ...SEALING, ...COMMON]),
  },
  {
    name: 'panel',
    title: 'the Strapi panel, which takes about a minute',
    stamp: 'cms/dist/panel.fingerprint',
    output: 'cms/dist/build/index.html',
    hashInputs: hashPanelInputs,
  },
];
