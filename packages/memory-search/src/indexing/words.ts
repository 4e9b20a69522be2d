// What the index for searching keeps of a note.
import { dayNumber } from '../dates.js';
import type { ParsedNote } from '../files/parsed-note.js';
import { fingerprintOf, packUnits } from '../index/fingerprint.js';
import { KeyedHash } from '../index/keyed-hash.js';
import { keyOutsideText, NoteIndex } from '../index/note-index.js';
import { keyOfLetters, visitJapaneseKeys } from '../matching/japanese-keys.js';
import { latinKey, visitLatinWords } from '../matching/latin-words.js';
import { kindsOf } from '../ranking/kinds.js';
import { fieldsOf, lengthOf, type Passage } from '../ranking/passage.js';
import { KeyTable } from './key-table.js';
import { SegmentBuilder } from './segment-builder.js';
import type { Steps } from './turns.js';

const MOST_REMEMBERED = 1 << 15;

/** Stemming is slow, so this has the fingerprints of the latest words as they are written, and those of their keys. */
let written = new KeyTable();
const stems = new Int32Array(2 * MOST_REMEMBERED);

function addLatinWord(segment: SegmentBuilder, text: string, start: number, end: number, weight: number): void {
  if (written.size === MOST_REMEMBERED) written = new KeyTable();
  const { size } = written;
  const word = fingerprintOf(text, start, end);
  const at = 2 * written.numberOf(word.low, word.high);
  if (written.size > size) {
    const key = fingerprintOf(latinKey(text.slice(start, end)));
    stems[at] = key.low;
    stems[at + 1] = key.high;
  }
  segment.addFingerprint(stems[at]!, stems[at + 1]!, weight);
}

/** How often a passage has each key, with a title counting more. */
function addPassage(segment: SegmentBuilder, passage: Passage): void {
  for (const kind of kindsOf(passage.content)) segment.add(keyOutsideText(kind), 1);
  const fields = fieldsOf(passage);
  for (const { weight, searched } of fields) {
    visitLatinWords(searched.text, (start, end) => addLatinWord(segment, searched.text, start, end, weight));
    visitJapaneseKeys(searched.text, (first, second) => {
      if ((first | second) > 0xffff) segment.add(keyOfLetters(first, second), weight);
      else segment.addFingerprint(packUnits(first, second), 0, weight);
    });
  }
  segment.endUnit(lengthOf(fields), dayNumber(passage.content.date));
}

/** A unit for each passage, and one for what could not be read. */
export function* addWords(segment: SegmentBuilder, { passages, gaps = [] }: ParsedNote): Steps<void> {
  for (const passage of passages) yield addPassage(segment, passage);
  for (const gap of gaps) segment.add(keyOutsideText(gap), 1);
  if (gaps.length > 0) segment.endUnit();
}

/** An index that is never saved, in which each passage is a note. */
export function indexOfPassages(passages: readonly Passage[]): NoteIndex {
  const hash = KeyedHash.for('records');
  const segment = new SegmentBuilder(hash);
  for (const [position, passage] of passages.entries()) {
    segment.startNote(position, undefined);
    addPassage(segment, passage);
  }
  return new NoteIndex(segment.finish(), hash);
}
