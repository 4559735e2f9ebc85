import { expect, onTestFinished, test } from 'vitest';
import { withDatabase } from '../api/support/database';
import { addCustomer } from '../api/support/people';
import { Trial } from './faults/trial';
import { signIn } from '../harness/client';
import { startProductWithMail } from '../harness/product-with-mail';

const ROUNDS = Number(process.env.FAULT_ROUNDS ?? 3);
const SEED = process.env.FAULT_SEED ?? '1';

// Past the runner, which holds back what a test logs.
const print = (line) => process.stdout.write(`${line}\n`);

function printTotals({ ledger, kills }, losses) {
  const kinds = [...ledger.acknowledged].sort().map(([kind, count]) => `${kind} ${count}`);
  print(`Seed ${SEED}. Kills: ${kills.underLoad} under load, ${kills.duringBoot} during a start.`);
  print(`Acknowledged: ${ledger.total} (${kinds.join(', ')}).`);
  print(
    `At the kills: ${kills.requestsInFlight} requests, ${kills.mailsBeingSent} mails under way.`,
  );
  print(`Never answered: ${ledger.cutOff.whole} found whole, ${ledger.cutOff.absent} absent.`);
  print(`Lost: ${losses.length}.`);
}

test(
  `nothing that was acknowledged is lost in ${ROUNDS} kills`,
  { timeout: (ROUNDS + 1) * 120_000 },
  async () => {
    const product = await startProductWithMail();
    onTestFinished(() => product.kill().then(product.stop));
    // They sign in once, so their sessions too must outlive every kill.
    const admin = await signIn(product.url, product.admin);
    const customer = await addCustomer(admin);
    const cast = { product, admin, customer, withDatabase: (work) => withDatabase(product, work) };
    const trial = new Trial(cast, SEED);

    let losses = [];
    for (let number = 1; number <= ROUNDS && losses.length === 0; number++) {
      const round = await trial.round(number, number === ROUNDS);
      print(round.line);
      losses = round.losses;
    }
    printTotals(trial, losses);

    expect(losses).toEqual([]);
    expect(trial.kills.requestsInFlight).toBeGreaterThanOrEqual(Math.max(1, ROUNDS));
    expect((await customer.client.get('/api/documents')).status).toBe(200);
  },
);
