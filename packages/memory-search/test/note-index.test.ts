import fc from 'fast-check';
import { expect, it } from 'vitest';
import { IndexStore, type Collection } from '../src/index/index-store.js';
import type { NoteIndex } from '../src/index/note-index.js';
import { Draft } from '../src/indexing/draft.js';
import { SegmentBuilder } from '../src/indexing/segment-builder.js';
import { inTurns } from '../src/indexing/turns.js';

type Note = readonly ReadonlyMap<string, number>[];

const KEYS = ['a', 'b', 'ab', 'ba', '認証'];
const stampOf = (note: Note): string => JSON.stringify(note.map((unit) => [...unit]));

/** Files the notes that the store lacks, in segments of this many, with the last first. */
async function update(store: IndexStore, notes: readonly Note[], perSegment: number): Promise<NoteIndex> {
  const collection: Collection = {
    indexName: 'p',
    size: notes.length,
    digest: notes.map(stampOf).join(),
    stampAt: (position) => stampOf(notes[position]!),
  };
  const current = store.current(collection);
  if (current !== undefined) return current;
  const draft = new Draft(store, collection);
  await inTurns(draft.takeLatest());
  for (const lacking = [...notes.keys()].filter((at) => !draft.has(at)); lacking.length > 0;) {
    const segment = new SegmentBuilder(store.hash);
    for (const position of lacking.splice(-perSegment)) {
      segment.startNote(position, collection.stampAt(position));
      for (const unit of notes[position]!) {
        unit.forEach((number, key) => segment.add(key, number));
        segment.endUnit();
      }
    }
    await inTurns(draft.add(segment.finish()));
  }
  return inTurns(draft.finish());
}

/** Each unit that has the keys, as its note's position, its place in that note, and its least number. */
function lookUp(index: NoteIndex, keys: string[]): number[][] {
  const list = index.withAll(keys);
  return list
    .flatMap((unit, at) => (at % 2 === 0 ? [[index.positionOf(unit), index.ordinalOf(unit), list[at + 1]!]] : []))
    .sort((a, b) => a[0]! - b[0]! || a[1]! - b[1]!);
}

it('finds what reading every note would, however the notes come, go, move and are split', async () => {
  const numbers = fc.constantFrom(1, 2, 127, 128, 2 ** 30 - 1);
  const unit = fc.dictionary(fc.constantFrom(...KEYS), numbers).map((own) => new Map(Object.entries(own)));
  const histories = fc
    .uniqueArray(fc.array(unit, { maxLength: 3 }), { selector: stampOf, maxLength: 40, size: 'max' })
    .chain((notes) => fc.array(fc.shuffledSubarray(notes)));
  const property = fc.asyncProperty(
    histories,
    fc.subarray(KEYS, { minLength: 1, maxLength: 3 }),
    fc.constantFrom(1, 3, 99),
    async (history, keys, perSegment) => {
      const store = new IndexStore('test', '', undefined);
      for (const notes of history.flatMap((each) => [each, each])) {
        const index = await update(store, notes, perSegment);
        const expected = notes.flatMap((note, position) =>
          note
            .map((own, ordinal) => [position, ordinal, Math.min(...keys.map((key) => own.get(key) ?? NaN))])
            .filter(([, , least]) => !Number.isNaN(least)),
        );
        expect(lookUp(index, keys)).toEqual(expected);
        expect(index.has(keys[0]!)).toBe(notes.flat().some((own) => own.has(keys[0]!)));
      }
    },
  );
  await fc.assert(property, { seed: 10, numRuns: 200 });
});

it('keeps tens of thousands of keys apart', async () => {
  const notes = Array.from({ length: 40_000 }, (_, at): Note => [new Map([[`key ${at}`, at + 1]])]);
  const index = await update(new IndexStore('test', '', undefined), notes, 100);
  expect(notes.findIndex((_, at) => lookUp(index, [`key ${at}`]).join() !== `${at},0,${at + 1}`)).toBe(-1);
});
