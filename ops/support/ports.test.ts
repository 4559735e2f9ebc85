import { expect, test } from 'vitest';
import { freePort } from './ports';

test('no port is given twice, though nothing listens on it yet', async () => {
  // Among this many drawn by chance alone, some would be the same.
  const ports = [];
  for (let count = 0; count < 700; count += 1) ports.push(await freePort());
  expect(new Set(ports).size).toBe(ports.length);
});
