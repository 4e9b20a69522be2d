import { fold, type Folded, type Range } from '@sumikeshi/text';
import { Automaton, ROOT } from './automaton.js';
import { namesOf, type DictionaryEntry } from './dictionary-file.js';
import { withLegalForm } from './legal-forms.js';
import { IGNORED, skeletonUnit } from './skeleton.js';
import { spellingsOf, type Spelling } from './spellings.js';
import { isWordBoundary } from './word-boundary.js';

export interface Match extends Range {
  /** An index into the entries that the matcher was built from. */
  readonly entry: number;
}

/** A key with no spelling is a literal, looked for in the text as it came. */
interface Key {
  readonly entry: number;
  readonly length: number;
  readonly spelling?: Spelling;
}

function keysOf(entries: readonly DictionaryEntry[]): [string, Key][] {
  const keys = new Map<string, [string, Key]>();
  const add = (text: string, entry: number, spelling?: Spelling): void => {
    const id = `${spelling?.solid} ${spelling?.lacksLegalForm} ${text}`;
    if (!keys.has(id)) keys.set(id, [text, { entry, length: text.length, spelling }]);
  };
  for (const [index, entry] of entries.entries()) {
    for (const name of namesOf(entry)) {
      if (entry.wholeWord !== true) add(name, index);
      for (const spelling of spellingsOf(name)) add(spelling.skeleton, index, spelling);
    }
  }
  return [...keys.values()];
}

/** Where a match began, given that it holds `length` units that are not separators. */
function startOf(text: string, end: number, length: number): number {
  let start = end;
  for (let left = length; left > 0;) if (skeletonUnit(text, --start) !== IGNORED) left--;
  return start;
}

function matchSpelling(view: Folded, end: number, { entry, length, spelling }: Key): Match | undefined {
  if (spelling === undefined) return undefined;
  const { text } = view;
  const start = startOf(text, end, length);
  if (spelling.solid && end - start > length) return undefined;
  if (spelling.bounded && !(isWordBoundary(text, start) && isWordBoundary(text, end))) return undefined;
  const range = spelling.lacksLegalForm ? withLegalForm(text, { start, end }) : { start, end };
  return { ...view.sourceRange(range.start, range.end), entry };
}

/** Finds every listed name, as it is listed and as people really write it. Matches may overlap. */
export class Matcher {
  readonly #automaton: Automaton<Key>;

  constructor(entries: readonly DictionaryEntry[]) {
    this.#automaton = new Automaton(keysOf(entries));
  }

  find(text: string): Match[] {
    const matches: Match[] = [];
    this.#findLiterals(text, matches);
    const decoded = fold(text);
    this.#findSpellings(decoded, matches);
    if (/[%&\\]/.test(text)) {
      // Decoding can also destroy a name, as in "100%acme", where "%ac" only looks like an escape.
      const undecoded = fold(text, { decode: false });
      if (undecoded.text !== decoded.text) this.#findSpellings(undecoded, matches);
    }
    return matches;
  }

  #findLiterals(text: string, matches: Match[]): void {
    const automaton = this.#automaton;
    for (let at = 0, state = ROOT; at < text.length; at++) {
      state = automaton.step(state, text.charCodeAt(at));
      if (!automaton.hasMatch(state)) continue;
      const key = automaton.firstMatch(state, (each) => (each.spelling === undefined ? each : undefined));
      if (key !== undefined) matches.push({ start: at + 1 - key.length, end: at + 1, entry: key.entry });
    }
  }

  #findSpellings(view: Folded, matches: Match[]): void {
    const automaton = this.#automaton;
    const { text } = view;
    for (let at = 0, state = ROOT; at < text.length; at++) {
      const unit = skeletonUnit(text, at);
      if (unit === IGNORED) continue;
      state = automaton.step(state, unit);
      if (!automaton.hasMatch(state)) continue;
      const end = at + 1;
      const match = automaton.firstMatch(state, (key) => matchSpelling(view, end, key));
      if (match !== undefined) matches.push(match);
    }
  }
}
