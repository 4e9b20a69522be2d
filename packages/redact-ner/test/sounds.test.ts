import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canSound, firstSoundsOf } from '../src/forms/name-sounds.js';

const names = fc.string({ unit: fc.constantFrom(...'楢崎宮川日光大々ヶ丘のスターab'), minLength: 1, maxLength: 3 });

it('lists just the sounds by which a name is found', () => {
  fc.assert(
    fc.property(names, names, fc.boolean(), (name, other, wholeOnly) => {
      const every = (each: string) => firstSoundsOf({ name: each, wholeOnly: false }, Infinity);
      const sounds = new Set(firstSoundsOf({ name, wholeOnly }, Infinity));
      for (const sound of [...sounds, ...every(other), ...every(name)]) {
        expect(canSound({ name, wholeOnly }, sound)).toBe(sounds.has(sound));
      }
      const starts = new Set([...sounds].map((sound) => sound.slice(0, 4)));
      expect(new Set(firstSoundsOf({ name, wholeOnly }, 4))).toEqual(starts);
    }),
    { numRuns: 40 },
  );
});
