import { SERVER } from '@mihenk/shared/urls';
import { bodyOf, createClient } from './client';

export const METRICS_TOKEN = 'sample-token-for-metrics';

/** Each value by its name with its labels, as in `mihenk_outbox_mails{state="failed"}`. */
export async function readMetrics(url: string): Promise<Record<string, number>> {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const text = await bodyOf(createClient(url).get<string>(SERVER.metrics, { headers }));
  const samples = [...text.matchAll(/^([^#\n].*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}
