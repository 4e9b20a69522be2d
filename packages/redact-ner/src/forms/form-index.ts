import { hashText, mix } from '../tagger/hashing.js';
import { PhraseIndex, type PackedPhrases } from '../words/phrase-index.js';
import type { Form, Heard } from './name-forms.js';
import { soundCluesOfForm, soundCluesOfWord } from './sound-clues.js';

/** The forms of some names as plain data, which can be saved. The forms are numbered in order. */
export interface FormIndex {
  /** For each form, the index of its name. */
  readonly owners: Uint32Array;
  readonly spellings: PackedPhrases;
  /** How many letters a clue has. */
  readonly letters: number;
  /** The forms by the hashes of their clues: where each bucket's start in `sounding`, and then where the last one's end. */
  readonly starts: Uint32Array;
  readonly sounding: Uint32Array;
}

function bucketOf(clue: string, buckets: number): number {
  return (mix(hashText(clue), 0) >>> 0) % buckets;
}

export function indexForms(formsByName: readonly Form[][], letters: number): FormIndex {
  const forms = formsByName.flat();
  const spellings = new PhraseIndex<number>();
  forms.forEach((form, at) => spellings.add(form.spelling, at, (earlier) => form.isWhole && !forms[earlier]!.isWhole));
  const clues = forms.map((form) => soundCluesOfForm(form, letters));
  const count = clues.reduce((sum, own) => sum + own.length, 1);
  const buckets = clues.map((own) => own.map((clue) => bucketOf(clue, count)));
  const starts = new Uint32Array(count + 1);
  for (const own of buckets) for (const bucket of own) starts[bucket]!++;
  for (let bucket = 1; bucket <= count; bucket++) starts[bucket]! += starts[bucket - 1]!;
  // Each bucket is filled from its end, which leaves its start in `starts`.
  const sounding = new Uint32Array(count);
  buckets.forEach((own, form) => own.forEach((bucket) => (sounding[--starts[bucket]!] = form)));
  const owners = Uint32Array.from(formsByName.flatMap((own, owner) => own.map(() => owner)));
  return { owners, spellings: spellings.pack((number) => number), letters, starts, sounding };
}

/** The numbers of the forms that a word could be a reading of, in order. */
export function soundingLike({ letters, starts, sounding }: FormIndex, heard: Heard): number[] {
  const buckets = soundCluesOfWord(heard, letters).map((clue) => bucketOf(clue, sounding.length));
  return buckets.flatMap((bucket) => [...sounding.subarray(starts[bucket], starts[bucket + 1])]).sort((a, b) => a - b);
}
