import fc from 'fast-check';
import { expect, it } from 'vitest';
import { KeyedHash } from '../src/index/keyed-hash.js';
import { EMPTY, NoteIndex, type Collection } from '../src/index/note-index.js';

type Note = readonly ReadonlyMap<string, number>[];

const KEYS = ['a', 'b', 'ab', 'ba', '認証'];
const hash = new KeyedHash('test');
const stampOf = (note: Note): string => JSON.stringify(note.map((unit) => [...unit]));

function collectionOf(notes: readonly Note[]): Collection {
  return {
    size: notes.length,
    digest: notes.map(stampOf).join(),
    stampOf: (position) => stampOf(notes[position]!),
    unitsOf: (position) => notes[position]!.map((numbers) => ({ numbers })),
  };
}

/** Each unit that has the keys, as its note's position, its place in that note, and its least number. */
function lookUp(index: NoteIndex, keys: string[]): number[][] {
  const list = index.withAll(keys);
  return list
    .flatMap((unit, at) => (at % 2 === 0 ? [[index.positionOf(unit), index.ordinalOf(unit), list[at + 1]!]] : []))
    .sort((a, b) => a[0]! - b[0]! || a[1]! - b[1]!);
}

it('finds what reading every note would, however the notes come, go and move', () => {
  const numbers = fc.constantFrom(0, 1, 2, 127, 128, 2 ** 30 - 1);
  const unit = fc.dictionary(fc.constantFrom(...KEYS), numbers).map((own) => new Map(Object.entries(own)));
  const histories = fc
    .uniqueArray(fc.array(unit, { maxLength: 3 }), { selector: stampOf })
    .chain((notes) => fc.array(fc.shuffledSubarray(notes)));
  const property = fc.property(histories, fc.subarray(KEYS, { minLength: 1, maxLength: 3 }), (history, keys) => {
    let data = EMPTY;
    for (const notes of history.flatMap((each) => [each, each])) {
      const index = new NoteIndex(data, collectionOf(notes), hash);
      data = index.data;
      const expected = notes.flatMap((note, position) =>
        note
          .map((own, ordinal) => [position, ordinal, Math.min(...keys.map((key) => own.get(key) ?? NaN))])
          .filter(([, , least]) => !Number.isNaN(least)),
      );
      expect(lookUp(index, keys)).toEqual(expected);
      expect(index.has(keys[0]!)).toBe(notes.flat().some((own) => own.has(keys[0]!)));
    }
  });
  fc.assert(property, { seed: 10, numRuns: 200 });
});

it('keeps tens of thousands of keys apart', () => {
  const notes = Array.from({ length: 40_000 }, (_, at): Note => [new Map([[`key ${at}`, at]])]);
  const index = new NoteIndex(EMPTY, collectionOf(notes), hash);
  expect(notes.findIndex((_, at) => index.withAll([`key ${at}`]).join() !== `${at},${at}`)).toBe(-1);
});
