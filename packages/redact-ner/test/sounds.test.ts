import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canSound, firstSoundsOf } from '../src/forms/name-sounds.js';
import { isJapaneseSound, looksForeign, soundOf } from '../src/forms/sounds.js';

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

it('passes over only the words whose sound is not Japanese', () => {
  const parts = 'a i o u n m h y c l x t s ch tch sh ts dz j f ka ba O C H é - ッ ア ん'.split(' ');
  const words = fc.string({ unit: fc.constantFrom(...parts), minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(words, (word) => !(looksForeign(word) && isJapaneseSound(soundOf(word)))),
    { numRuns: 5000, seed: 1 },
  );
  expect(['server', 'local', 'Narasaki', 'Satoh'].map(looksForeign)).toEqual([true, true, false, false]);
});
