import fc from 'fast-check';
import { expect, it } from 'vitest';
import { workInParts, type WorkCache } from '../src/index.js';

const ITEMS = Array.from({ length: 5000 }, (_, at) => ({ name: `第${at * 7919}商会` }));

it('works on every item in order, and after an edit only on those near it', () => {
  const saved = new Map<string, unknown>();
  const cache: WorkCache = <T>(_: string, input: string, work: () => T) =>
    (saved.get(input) ?? saved.set(input, work()).get(input)) as T;
  function countWork(items: typeof ITEMS): number {
    let count = 0;
    const work = (part: readonly { name: string }[]) => ((count += part.length), part);
    expect(workInParts(cache, 'test', items, ({ name }) => name, work).flat()).toEqual(items);
    return count;
  }
  expect([countWork(ITEMS), countWork(ITEMS)]).toEqual([ITEMS.length, 0]);
  const property = fc.property(
    fc.nat(ITEMS.length),
    fc.nat(3),
    fc.array(fc.record({ name: fc.string() }), { maxLength: 3 }),
    (at, removed, added) => {
      expect(countWork(ITEMS.toSpliced(at, removed, ...added))).toBeLessThan(ITEMS.length / 8);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});
