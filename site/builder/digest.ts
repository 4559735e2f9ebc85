import { hash } from 'node:crypto';

export function digestOf(data: string | Buffer): string {
  return hash('sha256', data, 'base64url').slice(0, 22);
}

// Content is never changed in place, and most of it is the same from one build to the next.
const known = new WeakMap<object, string>();

/** JSON would leave out what these hold, and a change to it would go unseen. */
function refuseHidden(_: string, value: unknown): unknown {
  if (typeof value === 'function' || value instanceof Map || value instanceof Set)
    throw new Error('The props of a page may hold only plain data');
  return value;
}

function standInFor(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(standInFor).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value, refuseHidden);
  let digest = known.get(value);
  if (digest === undefined) {
    digest = digestOf(JSON.stringify(value, refuseHidden));
    known.set(value, digest);
  }
  return digest;
}

/** Equal for two sets of props only if they hold the same data. */
function digestOfProps(props: object): string {
  let text = '';
  for (const [name, value] of Object.entries(props)) text += `${name}=${standInFor(value)};`;
  return digestOf(text);
}

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!Array.isArray(one) || !Array.isArray(other)) return standInFor(one) === standInFor(other);
  return one.length === other.length && one.every((each, index) => isSame(each, other[index]));
}

/** Remembers each page's props, since comparing them is much quicker than hashing them again. */
export class PropsDigests {
  private readonly last = new Map<string, { props: Record<string, unknown>; digest: string }>();

  /** In the order of the pages. */
  of(pages: readonly { file: string; props: Record<string, unknown> }[]): string[] {
    // Pages have left the site, and what they showed need not stay in memory.
    if (this.last.size > 2 * pages.length) this.last.clear();
    return pages.map(({ file, props }) => {
      const last = this.last.get(file);
      const names = Object.keys(props);
      if (
        last &&
        names.length === Object.keys(last.props).length &&
        names.every((name) => name in last.props && isSame(props[name], last.props[name]))
      )
        return last.digest;
      const digest = digestOfProps(props);
      this.last.set(file, { props, digest });
      return digest;
    });
  }
}
