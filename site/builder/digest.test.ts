import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PropsDigests } from './digest';

const digestOfProps = (props, digests = new PropsDigests()) =>
  digests.of([{ file: '/', props }])[0];
const props = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.jsonValue({ maxDepth: 3 }));

test('two sets of props have one digest exactly when they hold the same data', () => {
  fc.assert(
    fc.property(props, props, (one, other) => {
      expect(digestOfProps(structuredClone(one))).toBe(digestOfProps(one));
      expect(digestOfProps(one) === digestOfProps(other)).toBe(
        JSON.stringify(one) === JSON.stringify(other),
      );
    }),
    { seed: 1 },
  );
});

test('a page’s digest does not depend on the props that it had before', () => {
  fc.assert(
    fc.property(fc.array(props), (history) => {
      const digests = new PropsDigests();
      // In one order of names, as a route gives them.
      for (const each of history.map((one) =>
        Object.fromEntries(Object.entries(one).sort(([a], [b]) => a.localeCompare(b))),
      ))
        expect(digestOfProps(each, digests)).toBe(digestOfProps(each));
    }),
    { seed: 1 },
  );
});

test.each([new Map([[1, 2]]), new Set([1]), () => 1])(
  'props that hold %o are refused, since a change to it would go unseen',
  (value) => {
    for (const held of [value, [value], { deep: { value } }])
      expect(() => digestOfProps({ held })).toThrow('only plain data');
  },
);
