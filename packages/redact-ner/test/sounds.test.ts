import fc from 'fast-check';
import { expect, it } from 'vitest';
import { firstSoundsOf, SoundIndex } from '../src/forms/sound-index.js';

const names = fc.string({ unit: fc.constantFrom(...'楢崎宮川日光大々ヶ丘のスターab'), minLength: 1, maxLength: 3 });

it('lists just the sounds by which a name is found', () => {
  fc.assert(
    fc.property(names, names, fc.boolean(), (name, other, wholeOnly) => {
      const index = new SoundIndex<string>();
      index.add(name, name, { wholeOnly });
      const sounds = new Set(firstSoundsOf(name, Infinity, { wholeOnly }));
      for (const sound of [...sounds, ...firstSoundsOf(other, Infinity), ...firstSoundsOf(name, Infinity)]) {
        expect(index.find(sound).length > 0).toBe(sounds.has(sound));
      }
      const starts = new Set([...sounds].map((sound) => sound.slice(0, 4)));
      expect(new Set(firstSoundsOf(name, 4, { wholeOnly }))).toEqual(starts);
    }),
    { numRuns: 40 },
  );
});
