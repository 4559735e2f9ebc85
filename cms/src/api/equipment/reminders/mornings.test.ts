import { clockIn } from '@mihenk/shared/dates';
import { expect, test } from 'vitest';
import { Mornings } from './mornings';

/** The local times of the rounds, with a tick every ten minutes. */
async function roundsBetween(timeZone, from, to, finishes = () => true) {
  const mornings = new Mornings();
  const rounds = [];
  for (let at = Date.parse(from); at < Date.parse(to); at += 10 * 60_000) {
    const now = new Date(at);
    await mornings.runIfDue(timeZone, now, async () =>
      finishes(rounds.push(clockIn(timeZone, now))),
    );
  }
  return rounds;
}

test('a round runs at start, and then at seven each morning by the firm’s clocks', async () => {
  expect(await roundsBetween('Europe/Istanbul', '2026-12-30T23:30Z', '2027-01-02T00:00Z')).toEqual([
    '2026-12-31T02:30',
    '2026-12-31T07:00',
    '2027-01-01T07:00',
  ]);
});

test.each([
  ['2027-03-27', '2027-03-28', '2027-03-29'],
  ['2027-10-30', '2027-10-31', '2027-11-01'],
])('it is still seven when the clocks change in the night after %s', async (first, ...later) => {
  const rounds = await roundsBetween('Europe/Berlin', `${first}T12:00Z`, `${later[1]}T12:00Z`);
  expect(rounds.slice(1)).toEqual(later.map((day) => `${day}T07:00`));
});

test('a round that did not finish is tried again at each tick until it does', async () => {
  const finishes = (round) => round === 3;
  expect(await roundsBetween('UTC', '2027-01-05T09:00Z', '2027-01-05T23:00Z', finishes)).toEqual([
    '2027-01-05T09:00',
    '2027-01-05T09:10',
    '2027-01-05T09:20',
  ]);
});
