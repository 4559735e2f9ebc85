import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { SECOND } from '../db/time';
import { config } from '../runtime/current-config';
import { decrypt, encrypt } from '../runtime/secret';
import { declareSettings } from './agreement';
import { Assembler, toPieces } from './pieces';

export interface Envelope {
  topic: string;
  body: unknown;
}

type Receiver = (envelope: Envelope, sender: string) => void;

const CHANNEL = 'mihenk';
const PATIENCE_MS = 10 * SECOND;

/** So that the database drops the connection of a machine that has lost power, within a minute. */
const KEEP_ALIVE = `set tcp_keepalives_idle = 20; set tcp_keepalives_interval = 5;
  set tcp_keepalives_count = 4; set tcp_user_timeout = 40000`;

/**
 * One connection that listens and notifies. Any role that may connect to a database may do both,
 * so what is sent is encrypted, and what cannot be decrypted is not ours.
 */
export class Line {
  /** New with each connection, so that the others notice that there was a gap. */
  readonly id = randomUUID();
  private readonly assembler = new Assembler();
  private readonly waiting: Envelope[] = [];
  private sending: Promise<void> | undefined;
  private onLoss: ((error: unknown) => void) | undefined;
  private readonly client = new Client({
    connectionString: config().databaseUrl,
    application_name: 'mihenk instances',
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  });

  private constructor(private readonly receive: Receiver) {
    this.client.on('error', (error) => this.lose(error));
  }

  static async open(receive: Receiver, onLoss: (error: unknown) => void): Promise<Line> {
    const line = new Line(receive);
    const { client } = line;
    try {
      await client.connect();
      await declareSettings(client);
      await client.query(`${KEEP_ALIVE}; listen ${CHANNEL}`);
    } catch (error) {
      line.lose(error);
      throw error;
    }
    client.on('notification', ({ payload = '' }) => line.hear(payload));
    line.onLoss = onLoss;
    return line;
  }

  /** In order. Whatever gathers during one round trip goes together in the next. */
  send(envelope: Envelope): void {
    this.waiting.push(envelope);
    this.sending ??= this.sendWaiting().catch((error: unknown) => this.lose(error));
  }

  async close(): Promise<void> {
    this.onLoss = undefined;
    await this.sending;
    await this.client.end();
  }

  private async sendWaiting(): Promise<void> {
    while (this.waiting.length > 0) {
      const text = encrypt('instances', JSON.stringify(this.waiting.splice(0)));
      await this.client.query('select pg_notify($1, piece) from unnest($2::text[]) piece', [
        CHANNEL,
        toPieces(this.id, text),
      ]);
    }
    this.sending = undefined;
  }

  private hear(piece: string): void {
    const whole = this.assembler.add(piece);
    if (!whole || whole.sender === this.id) return;
    for (const envelope of envelopesIn(whole.text)) this.receive(envelope, whole.sender);
  }

  private lose(error: unknown): void {
    const { onLoss } = this;
    this.onLoss = undefined;
    // A polite end would wait for a server that may never answer.
    this.client.connection.stream.destroy();
    onLoss?.(error);
  }
}

function envelopesIn(text: string): Envelope[] {
  try {
    return JSON.parse(decrypt('instances', text)) as Envelope[];
  } catch {
    return [];
  }
}
