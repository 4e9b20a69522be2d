import { subtractRanges, type Range } from '@sumikeshi/text';
import type { AllowList } from '../allow-list.js';
import { reasonToKeep } from '../evidence/keeping.js';
import { findMentions, isOnlyOurs, type Setting } from '../evidence/setting.js';
import { KnownNames } from '../forms/known-names.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { splitWords, type Words } from '../words/words.js';
import { byStart, findingAt, isWeak, joinFindings, trimFindings, type Finding } from './finding.js';
import { isPlainStretch } from './marked/compounds.js';
import { isOnlyLegalForm, withoutLegalForm } from './marked/legal-forms.js';
import type { NameFinder, NameParts } from './name-finder.js';
import { findUnknownKatakana } from './unknown-katakana.js';

/** Folded text, and the sorted stretches of it in which no name is looked for. */
interface MaskedText {
  readonly text: string;
  readonly masked: readonly Range[];
  readonly setting: Setting;
}

export interface Names {
  readonly hidden: Finding[];
  /** What evidence or ownership spared, each with the reason why. */
  readonly kept: Finding[];
}

/** The names of one text, in two steps: what it shows by itself, and then what the rest of the output adds. */
export class TextNames {
  readonly found: Finding[];
  readonly #finder: NameFinder;
  readonly #words: Words;
  readonly #masked: readonly Range[];
  readonly #setting: Setting;
  /** The user's allowed words, and in the reader's own text the reader's own names. */
  readonly #spared: Finding[];
  readonly #known: Finding[];
  /** The known names that are someone else's. No claim of the reader's spares them. */
  readonly #foreign: Finding[];
  readonly #keptByItself: readonly Finding[];
  #kept: Finding[];

  constructor({ text, masked, setting }: MaskedText, { tokenizer, finder }: NameParts, allowList: AllowList) {
    const words = (this.#words = splitWords(text, tokenizer, masked));
    [this.#finder, this.#masked, this.#setting] = [finder, masked, setting];
    const allowed = allowList.find(words).map((range) => ({ ...range, type: 'name', reason: 'allowed' }));
    const { ours, own, foreign } = findMentions(words, setting);
    const shown = (mentions: readonly Finding[]): Finding[] =>
      trimFindings(text, subtractRanges(finder.spareHarmless(words, joinFindings(mentions)), allowed));
    this.#spared = joinFindings([...allowed, ...own]);
    this.#kept = own.map((mention) => ({ ...mention, reason: 'own-name' }));
    this.#foreign = shown(foreign);
    this.#known = joinFindings([...this.#foreign, ...this.#lessSpared(shown(ours))]);
    this.found = this.#lessSpared(finder.find(words))
      .map((finding) => this.#withoutSpill(finding))
      .filter((finding) => !this.#keeps(finding));
    this.#keptByItself = this.#kept;
  }

  nameOf({ start, end }: Range): string {
    return this.#words.text.slice(start, end);
  }

  /** Whether reading this text, which has the same letters, would give what has been found here. */
  standsFor({ masked, setting }: MaskedText): boolean {
    const isSame = ({ start, end }: Range, at: number): boolean =>
      start === masked[at]!.start && end === masked[at]!.end;
    return setting.home === this.#setting.home && masked.length === this.#masked.length && this.#masked.every(isSame);
  }

  /** It may be called again, for another output. */
  finish(repeats: KnownNames, hideUnknownKatakana: boolean): Names {
    const words = this.#words;
    this.#kept = [...this.#keptByItself];
    const repeated = this.#finder.spareHarmless(words, joinFindings(repeats.find(words, { atHome: true })));
    const here = joinFindings([...this.#known, ...this.found, ...this.#lessSpared(repeated)]);
    const all = joinFindings([...here, ...this.#likelyElsewhere(here)]);
    let hidden = [...subtractRanges(all, this.#masked)];
    if (hideUnknownKatakana) {
      const unknown = findUnknownKatakana(words.text, [...hidden, ...this.#masked].sort(byStart), this.#spared);
      hidden = joinFindings([...hidden, ...unknown.filter((run) => !this.#keeps(run))]);
    }
    hidden = hidden.filter((finding) => !this.#isOurs(finding));
    return {
      hidden,
      kept: joinFindings(this.#kept.filter(({ start, end }) => findingAt(hidden, start, end) === undefined)),
    };
  }

  /** A known name shows where a guess should have stopped, if a particle and plain words are all that follow. */
  #withoutSpill(guess: Finding): Finding {
    const known = findingAt(this.#known, guess.start);
    if (known === undefined || known.end >= guess.end || guess.sure !== undefined) return guess;
    const rest = { start: known.end + 1, end: guess.end };
    const isSpill =
      'のがはをにでと'.includes(this.#words.text[known.end]!) &&
      (rest.start === rest.end || isPlainStretch(this.#words, rest, this.#finder.lists));
    return isSpill ? { ...guess, end: known.end } : guess;
  }

  #likelyElsewhere(found: readonly Finding[]): Finding[] {
    const { home } = this.#setting;
    if (home === undefined) return [];
    const masked = this.#masked.map((range) => ({ ...range, type: 'name', reason: 'masked' }));
    const settled = joinFindings([...found, ...this.#spared, ...masked]);
    const likely = home.findLikelyElsewhere(this.#words.text, settled);
    return this.#finder.spareHarmless(this.#words, joinFindings(likely)).filter((guess) => !this.#keeps(guess));
  }

  #lessSpared(findings: readonly Finding[]): Finding[] {
    const isName = (each: Finding): boolean => this.#spared.length === 0 || !isOnlyLegalForm(this.nameOf(each));
    // It is asked before trimming too, which takes the brackets off a (株) that is left by itself.
    return trimFindings(this.#words.text, subtractRanges(findings, this.#spared).filter(isName)).filter(isName);
  }

  #keeps(guess: Finding): boolean {
    if (guess.sure !== undefined || findingAt(this.#known, guess.start, guess.end) !== undefined) return false;
    const reason = reasonToKeep(this.#words, guess, this.#setting, this.#finder.lists);
    if (reason !== undefined) this.#kept.push({ ...guess, reason });
    return reason !== undefined;
  }

  #isOurs(finding: Finding): boolean {
    if (this.#setting.claim === undefined || findingAt(this.#foreign, finding.start, finding.end)) return false;
    const isOurs = isOnlyOurs(withoutLegalForm(this.nameOf(finding)), this.#setting);
    if (isOurs) this.#kept.push({ ...finding, reason: 'only-this-project' });
    return isOurs;
  }
}

/** The names in each text: those that are known, those found there, and then those found in any of the others. */
export function findNames(all: readonly TextNames[], lists: WordLists, hideUnknownKatakana: boolean): Names[] {
  const repeats = new KnownNames(lists);
  for (const names of all) {
    for (const finding of names.found) {
      const known = { name: names.nameOf(finding), type: finding.type, reason: 'repeat' };
      if (finding.sure !== undefined) repeats.add(known);
      // A weak guess is hidden where it stands, but one mistake is not spread through the output.
      else if (!isWeak(finding) && !lists.isFrequent(known.name)) repeats.add(known, { derive: 'parts' });
    }
  }
  return all.map((names) => names.finish(repeats, hideUnknownKatakana));
}
