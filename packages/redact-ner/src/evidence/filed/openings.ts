// A spelling is filed under its first letters, and each shorter start of it is filed as leading on. So at most places
// in a text, one look at the archive shows that no spelling starts there.
import type { Range } from '@sumikeshi/text';
import { findingAt } from '../../names/finding.js';
import { isJoiner, lowerCase, phraseKey } from '../../words/scripts.js';
import type { Archive } from './archive.js';

/** What is spelt. */
export type Spelt = 'name' | 'value';

interface Opening {
  readonly letters: string;
  /** Set if some spelling is filed under just these letters. */
  readonly clue: string | undefined;
  /** Set if some spelling goes on from them. */
  readonly next: Map<number, Opening | null> | undefined;
}

const LONGEST = 8;
const MOST_REMEMBERED = 1 << 13;

const clueKey = (spelt: Spelt, letters: string): string => `${spelt} is ${letters}`;
const leadKey = (spelt: Spelt, letters: string): string => `${spelt} starts ${letters}`;

/** The keys of a spelling: the `clue` under which it is filed, and the `leads` to it. */
export function openingKeysOf(spelt: Spelt, spelling: string): { clue: string; leads: string[] } {
  const letters = phraseKey(spelling).slice(0, LONGEST);
  const leads = Array.from({ length: letters.length }, (_, at) => leadKey(spelt, letters.slice(0, at)));
  return { clue: clueKey(spelt, letters), leads };
}

/** Finds which of an archive's spellings could be in a text. Like a `PhraseIndex`, it ignores case and joiners. */
export class Openings {
  readonly #archive: Archive;
  readonly #spelt: Spelt;
  readonly #root: Opening = { letters: '', clue: undefined, next: new Map() };
  #size = 0;

  constructor(archive: Archive, spelt: Spelt) {
    this.#archive = archive;
    this.#spelt = spelt;
  }

  cluesIn(text: string, settled: readonly Range[] = []): Set<string> {
    const clues = new Set<string>();
    if (!this.#archive.has(leadKey(this.#spelt, ''))) return clues;
    for (let start = 0; start < text.length; start++) {
      if (isJoiner(text.charCodeAt(start))) continue;
      let opening: Opening | null = this.#root;
      for (let at = start; opening?.next !== undefined && at < text.length; at++) {
        const unit = text.charCodeAt(at);
        if (!isJoiner(unit)) opening = this.#follow(opening.letters, opening.next, lowerCase(unit));
        if (opening?.clue === undefined) continue;
        // A clue of the greatest length may be only the start of its spelling.
        if (opening.letters.length === LONGEST || (findingAt(settled, start)?.end ?? 0) <= at) clues.add(opening.clue);
      }
    }
    return clues;
  }

  #follow(before: string, next: Map<number, Opening | null>, unit: number): Opening | null {
    const known = next.get(unit);
    if (known !== undefined) return known;
    if (++this.#size % MOST_REMEMBERED === 0) this.#root.next!.clear();
    const letters = before + String.fromCharCode(unit);
    const key = clueKey(this.#spelt, letters);
    const clue = this.#archive.has(key) ? key : undefined;
    const leadsOn = this.#archive.has(leadKey(this.#spelt, letters));
    const opening = leadsOn || clue !== undefined ? { letters, clue, next: leadsOn ? new Map() : undefined } : null;
    next.set(unit, opening);
    return opening;
  }
}
