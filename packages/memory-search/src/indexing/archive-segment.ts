import { packUnits } from '../index/fingerprint.js';
import { KeyedHash } from '../index/keyed-hash.js';
import { keyOutsideText, type IndexData } from '../index/note-index.js';
import type { Filing } from '../source.js';
import { SegmentBuilder } from './segment-builder.js';
import type { Steps } from './turns.js';

/** The texts of some notes, for an archive. It is plain data, so that any thread can file it. */
export interface Texts {
  /** That of the archive's hash. */
  readonly secret: string;
  readonly notes: { readonly position: number; readonly stamp: string | undefined; readonly texts: string[] }[];
}

/** Two kinds under one key get the same number once in this many times. */
const KINDS = 2 ** 30;

/** A unit for each text, with a number for the kind of thing that it has under each key. */
export function* archiveSegmentOf({ secret, notes }: Texts, filing: Filing): Steps<IndexData> {
  const hash = new KeyedHash(secret);
  const segment = new SegmentBuilder(hash);
  const addShort = (first: number, second: number, third: number): void =>
    segment.addFingerprint(packUnits(first, second), third, 0);
  const add = (kind: string, key: string): void =>
    segment.add(key, kind === '' ? 0 : hash.ofKey(keyOutsideText(kind)) % KINDS);
  for (const { position, stamp, texts } of notes) {
    segment.startNote(position, stamp);
    for (const text of texts) {
      filing.keysOf(text, addShort).forEach(add);
      yield segment.endUnit();
    }
  }
  return segment.finish();
}
