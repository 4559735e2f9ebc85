import { setTimeout as sleep } from 'node:timers/promises';
import type { VisitorEvent } from '@mihenk/shared/contracts/chat-visitor';
import type { StaffEvent } from '@mihenk/shared/contracts/chats';
import { bodyOf, createClient, signIn, type Client } from '../harness/client';
import { openEvents, type Events } from '../harness/events';
import { startProduct } from '../harness/product';
import { uniqueEmail } from '../harness/samples';
import type { Bench } from './benchmark';
import { cpuSeconds } from './tools/load';
import { reportMemory } from './tools/memory';
import { median, percentile } from './tools/statistics';

const STREAMS = 1000;
const PER_SECOND = 50;
const SECONDS = { warmUp: 4, measured: 16 };
const FILLER = 'Kazanın periyodik muayenesi için uygun bir gün arıyoruz. '.repeat(2);

interface Visitor {
  id: string;
  client: Client;
}

/** Times each message from before its request until the other side's stream has it. */
class Deliveries {
  private readonly underWay = new Map<string, number>();
  private readonly times: number[] = [];
  private count = 0;
  repeated = 0;

  get missing(): number {
    return this.underWay.size;
  }

  send(client: Client, path: string): Promise<unknown> {
    const text = `${FILLER}${(this.count += 1)}`;
    this.underWay.set(text, performance.now());
    return bodyOf(client.post(path, { text, idempotencyKey: String(this.count) }));
  }

  arrived(text: string): void {
    const sentAt = this.underWay.get(text);
    if (sentAt === undefined) this.repeated += 1;
    else this.times.push(performance.now() - sentAt);
    this.underWay.delete(text);
  }

  takeTimes(): number[] {
    return this.times.splice(0);
  }
}

async function addVisitor(url: string): Promise<Visitor> {
  const client = createClient(url);
  const contact = { name: 'Örnek Ziyaretçi', email: uniqueEmail() };
  return { id: (await bodyOf(client.post<{ id: string }>('/api/chat', contact))).id, client };
}

/** How long messages take with a thousand visitors connected, against one, and at what cost. */
export async function chat(bench: Bench): Promise<void> {
  const product = await bench.keep(startProduct());
  const staff = await signIn(product.url, product.admin);
  const visitors: Visitor[] = [];
  while (visitors.length < STREAMS) visitors.push(await addVisitor(product.url));
  const deliveries = new Deliveries();
  let dropped = 0;

  async function hold<Event>(opening: Promise<Events<Event>>): Promise<void> {
    const stream = await opening;
    if (stream.status !== 200) throw new Error(`A stream was refused with ${stream.status}.`);
    void stream.ended.then(() => (dropped += 1));
  }

  function hearAsVisitor(event: VisitorEvent): void {
    if (event.type === 'message' && event.message.sender === 'admin')
      deliveries.arrived(event.message.text);
  }

  function hearAsStaff(event: StaffEvent): void {
    if (event.type === 'ping') void staff.post('/api/chats/pulse', { token: event.token });
    if (event.type === 'message' && event.message.sender === 'user')
      deliveries.arrived(event.message.text);
  }

  const connect = ({ client }: Visitor): Promise<void> =>
    hold(openEvents(client, '/api/chat/events', { onEvent: hearAsVisitor }));

  /** At a fixed rate, which a slow answer does not hold back. Every other message is a reply. */
  async function talk(connected: Visitor[], seconds: number): Promise<number[]> {
    const began = performance.now();
    const sent: Promise<unknown>[] = [];
    for (let turn = 0; turn < seconds * PER_SECOND; turn += 1) {
      await sleep(Math.max(0, began + (turn * 1000) / PER_SECOND - performance.now()));
      const { client } = visitors[1 + (turn % (STREAMS - 1))] as Visitor;
      const { id } = connected[Math.floor(Math.random() * connected.length)] as Visitor;
      sent.push(
        turn % 2
          ? deliveries.send(client, '/api/chat/messages')
          : deliveries.send(staff, `/api/chats/${id}/messages`),
      );
    }
    await Promise.all(sent);
    for (let waited = 0; deliveries.missing > 0 && waited < 5000; waited += 50) await sleep(50);
    return deliveries.takeTimes();
  }

  async function measure(name: string, connected: Visitor[]): Promise<number> {
    await talk(connected, SECONDS.warmUp);
    const cpuBefore = cpuSeconds(product.pid());
    const times = await talk(connected, SECONDS.measured);
    const cpu = ((cpuSeconds(product.pid()) - cpuBefore) * 1000) / times.length;
    bench.report({ label: `${name}: CPU time per message`, value: cpu, unit: 'ms' });
    bench.report({ label: `${name}: median delivery`, value: median(times), unit: 'ms' });
    bench.report({ label: `${name}: p95 delivery`, value: percentile(times, 95), unit: 'ms' });
    return percentile(times, 95);
  }

  const [first, ...others] = visitors as [Visitor, ...Visitor[]];
  await hold(openEvents(staff, '/api/chats/events', { onEvent: hearAsStaff }));
  await connect(first);
  const alone = await measure('One stream', [first]);

  const crowded = await reportMemory(bench, '1,000 streams', product.pid(), async () => {
    for (const visitor of others) await connect(visitor);
    return measure('1,000 streams', visitors);
  });
  const none = { atMost: 0 };
  bench.report({
    label: 'p95, 1,000 streams / one',
    value: crowded / alone,
    target: { atMost: 3 },
  });
  bench.report({ label: 'Messages lost', value: deliveries.missing, target: none });
  bench.report({ label: 'Messages repeated', value: deliveries.repeated, target: none });
  bench.report({ label: 'Streams dropped', value: dropped, target: none });
}
