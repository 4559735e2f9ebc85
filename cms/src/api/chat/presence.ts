import { SECOND } from '../../db/time';
import { peerEvents, topic } from '../../instances/bus';

/** Long enough for the next page, or another tab, to connect. */
const GRACE_MS = 3 * SECOND;

type News = { all: string[] } | { id: string; isThere: boolean };

/** Who has a connection, to this instance or to another. */
export class Presence {
  private readonly connections = new Map<string, Set<object>>();
  private readonly byPeer = new Map<string, Set<string>>();
  private readonly tell: (news: News) => void;

  constructor(
    name: string,
    private readonly onChange: (id: string) => void,
  ) {
    this.tell = topic<News>(name, (news, peer) => this.hear(news, peer));
    peerEvents.on('asked', () => this.tell({ all: [...this.connections.keys()] }));
    peerEvents.on('gone', (peer) => this.hear({ all: [] }, peer));
  }

  get count(): number {
    const elsewhere = [...this.byPeer.values()].flatMap((ids) => [...ids]);
    return new Set([...this.connections.keys(), ...elsewhere]).size;
  }

  get isAnyoneThere(): boolean {
    return this.connections.size > 0 || this.byPeer.size > 0;
  }

  has(id: string): boolean {
    return this.connections.has(id) || [...this.byPeer.values()].some((ids) => ids.has(id));
  }

  enter(id: string, connection: object): void {
    const known = this.connections.get(id);
    this.connections.set(id, (known ?? new Set<object>()).add(connection));
    if (known) return;
    this.tell({ id, isThere: true });
    this.onChange(id);
  }

  leave(id: string, connection: object): void {
    setTimeout(() => {
      const left = this.connections.get(id);
      if (left?.delete(connection) && left.size === 0) this.remove(id);
    }, GRACE_MS).unref();
  }

  /** At once, whatever connections there are to this instance. */
  remove(id: string): void {
    if (!this.connections.delete(id)) return;
    this.tell({ id, isThere: false });
    this.onChange(id);
  }

  private hear(news: News, peer: string): void {
    const ids = this.byPeer.get(peer) ?? new Set<string>();
    const changed = 'id' in news ? [news.id] : differences(ids, new Set(news.all));
    for (const id of changed) {
      if ('id' in news ? news.isThere : !ids.has(id)) ids.add(id);
      else ids.delete(id);
    }
    if (ids.size > 0) this.byPeer.set(peer, ids);
    else this.byPeer.delete(peer);
    for (const id of changed) this.onChange(id);
  }
}

function differences(one: Set<string>, other: Set<string>): string[] {
  return [...one, ...other].filter((id) => one.has(id) !== other.has(id));
}
