import { isAlphanumeric, isIdentifierStep, isLetterOrDigit, Script, scriptAt } from '../words/scripts.js';
import { isWordEdge, surfaceOf, wordAt, type Words } from '../words/words.js';
import type { Finding } from './finding.js';
import { withoutLegalForm } from './legal-forms.js';
import { LONGEST_PHRASE, PhraseIndex, type PhraseMatch } from './phrase-index.js';

interface KnownName {
  readonly spelling: string;
  readonly type: string;
  /** Whether the name is also an ordinary word, such as `Mark` or 光. It must then match exactly and stand alone. */
  readonly ambiguous: boolean;
}

/** Below this score a finding is a guess. It is hidden where it stands, but an ordinary word is not hidden elsewhere. */
const SURE = 0.5;
/** From these lengths on, a name inside a longer word is not there by chance. */
const DISTINCT_LENGTH: Readonly<Record<number, number>> = {
  [Script.Kanji]: 2,
  [Script.Katakana]: 4,
  [Script.Hiragana]: 5,
  [Script.Latin]: 6,
};
/** A word of a longer name stands for it from these lengths on. */
const PART_LENGTH: Readonly<Record<number, number>> = { [Script.Kanji]: 2, [Script.Katakana]: 3, [Script.Latin]: 3 };

function mayStartOrEnd(words: Words, offset: number, script: number, { spelling, ambiguous }: KnownName): boolean {
  const { text } = words;
  if (ambiguous) {
    const inCompound = spelling.length === 1 && scriptAt(text, offset - 1) === scriptAt(text, offset);
    return !inCompound && isWordEdge(words, offset);
  }
  if (spelling.length >= (DISTINCT_LENGTH[script] ?? Infinity)) return true;
  return isAlphanumeric(script) ? isIdentifierStep(text, offset) : isWordEdge(words, offset);
}

function isRepeat(words: Words, { start, end, value }: PhraseMatch<KnownName>): boolean {
  const { text } = words;
  // Across a space or a hyphen, letters of two ordinary words could spell the name.
  const respelt = end - start !== value.spelling.length;
  if (respelt && !(isIdentifierStep(text, start) && isIdentifierStep(text, end))) return false;
  if (value.ambiguous && !text.startsWith(value.spelling, start)) return false;
  return (
    mayStartOrEnd(words, start, scriptAt(text, start), value) &&
    mayStartOrEnd(words, end, scriptAt(text, end - 1), value)
  );
}

/** The names found anywhere in one output, to be hidden everywhere in it. */
export class RepeatFinder {
  readonly #names = new PhraseIndex<KnownName>();
  readonly #learnt = new Set<string>();
  readonly #isOrdinary: (word: string) => boolean;

  constructor(isOrdinary: (word: string) => boolean) {
    this.#isOrdinary = isOrdinary;
  }

  /** Learns a name without its legal form, and its distinctive words: 山田 from 山田太郎, ノライ from ノライ商事. */
  learn(words: Words, { start, end, type, score = 1 }: Finding): void {
    if (end - start > LONGEST_PHRASE) return;
    const written = words.text.slice(start, end);
    if (this.#learnt.has(written)) return;
    const name = withoutLegalForm(written);
    if (!/\p{L}/u.test(name)) return;
    const short = name.length === 1 || (name.length === 2 && scriptAt(name, 0) !== Script.Kanji);
    const ambiguous = short || this.#isOrdinary(name);
    if (ambiguous && score < SURE) return;
    // One kana or one letter would be found in every other line.
    if (name.length === 1 && scriptAt(name, 0) !== Script.Kanji) return;
    this.#names.add(name, { spelling: name, type, ambiguous });
    if (score < SURE) return;
    this.#learnt.add(written);

    for (let index = wordAt(words, start); index < words.count && words.ends[index]! <= end; index++) {
      const script = words.scripts[index]!;
      const part = surfaceOf(words, index);
      if (!isLetterOrDigit(script) || part.length < (PART_LENGTH[script] ?? Infinity)) continue;
      if (name.includes(part) && !this.#isOrdinary(part))
        this.#names.add(part, { spelling: part, type, ambiguous: false });
    }
  }

  find(words: Words): Finding[] {
    return this.#names
      .findAnywhere(words.text, (match) => isRepeat(words, match))
      .map(({ start, end, value }) => ({ start, end, type: value.type, reason: 'repeat' }));
  }
}
