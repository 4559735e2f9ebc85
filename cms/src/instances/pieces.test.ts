import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Assembler, toPieces } from './pieces';

test('texts of any length arrive whole, in notifications that PostgreSQL takes and tells apart', () => {
  const length = fc.oneof(fc.integer({ min: 1, max: 50_000 }), fc.constantFrom(7800, 7801, 15_600));
  const sender = randomUUID();
  const assembler = new Assembler();
  fc.assert(
    fc.property(length, (size) => {
      const text = 'A'.repeat(size);
      const pieces = toPieces(sender, text);
      expect(Math.max(...pieces.map((piece) => Buffer.byteLength(piece)))).toBeLessThan(8000);
      expect(new Set(pieces).size).toBe(pieces.length);
      expect(pieces.flatMap((piece) => assembler.add(piece) ?? [])).toEqual([{ sender, text }]);
    }),
    { seed: 8 },
  );
});
