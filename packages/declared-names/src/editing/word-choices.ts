import { HIDING_CAUSES, inEnglish } from '@sumikeshi/messages';
import type { OwnDictionary, Project } from '@sumikeshi/project';
import {
  compileDictionary,
  identityOf,
  type Dictionary,
  type DictionaryEntry,
  type NewName,
} from '@sumikeshi/redact-dict';
import { fold, withoutMarkup, type Span } from '@sumikeshi/text';
import { asAllowed } from './allow-words.js';
import { BEYOND_ALLOW, loadHiders, type Hider } from './hiders.js';

/** A rule id or an alias for `removeName`, and the dictionary that has it. */
interface Listing {
  readonly name: string;
  readonly scope: OwnDictionary['scope'];
}

/** The edits that would change what becomes of a word. */
export interface WordChoices {
  /** The word as `addNames` should be given it. */
  readonly word: string;
  /** It stays once the listings are removed and the words are allowed. */
  readonly keep?: { readonly remove: readonly Listing[]; readonly allow: readonly string[] };
  /** It is hidden for certain once it is listed as this. */
  readonly hide?: NewName['type'];
  /** It stays in this project's own text once this is in `own.names`. */
  readonly own?: string;
  /** The corrections to make in the review of the project in `folder`: words to keep, or the kind to hide it as. */
  readonly review?: { readonly folder: string; readonly keep?: readonly string[]; readonly hide?: string };
  /** Why no edit of these kinds can change it, when none can. */
  readonly fixed?: string;
}

/** The stars of 佐**藤** are no part of the word that a list should have. */
function asRendered(text: string): string {
  const folded = fold(text, { decode: false });
  const rendered = withoutMarkup(folded);
  return rendered === folded ? text : rendered.text;
}

/** A word can run over lines, and hold characters that no one could paste into a shell. Neither counts in matching. */
function asTyped(text: string): string {
  return asRendered(text)
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .trim();
}

/** An allowed phrase is not found across a line end, so each line's part is allowed by itself. */
export function wordsToAllow(text: string): string[] {
  return text
    .split(/[\r\n]/)
    .map((line) => asAllowed(asTyped(line)))
    .filter((word) => word !== '');
}

/** The entries that find anything in the words. A span names only one entry, so it looks again without those it found. */
function entriesFinding(entries: readonly DictionaryEntry[], words: readonly string[]): DictionaryEntry[] {
  const { findSpans } = compileDictionary([entries]);
  const ids = new Set(words.flatMap((word) => findSpans(word).map(({ reason }) => reason)));
  if (ids.size === 0) return [];
  const rest = entries.filter(({ ruleId }) => !ids.has(ruleId));
  return [...entries.filter(({ ruleId }) => ids.has(ruleId)), ...entriesFinding(rest, words)];
}

interface Spelling extends Listing {
  readonly entry: DictionaryEntry;
  readonly finder: Dictionary;
}

/** Each name and alias by itself, since removing only an alias leaves the rest of its entry hidden. */
function spellingsFinding({ entries, scope }: OwnDictionary, words: readonly string[]): Spelling[] {
  return entriesFinding(entries, words).flatMap((entry) => [
    { entry, scope, name: entry.ruleId, finder: compileDictionary([[{ ...entry, aliases: [] }]]) },
    ...(entry.aliases ?? []).map((name) => ({
      entry,
      scope,
      name,
      // It is given as an alias too, since only an alias is read as a list of names.
      finder: compileDictionary([[{ ...entry, name, aliases: [name] }]]),
    })),
  ]);
}

/** Works out the choices for the words of one text. */
export class Chooser {
  readonly #hiders: readonly Hider[];
  readonly #spellings: readonly Spelling[];
  readonly #obstacles = new Map<string, Hider[]>();
  readonly #listings = new Map<string, Spelling[]>();

  /** `listed` are the texts that a dictionary hid. */
  constructor(project: Project, listed: readonly string[], dictionaryFile?: string) {
    this.#hiders = loadHiders(project, dictionaryFile);
    const words = [...new Set(listed.map(asTyped))];
    this.#spellings = this.#hiders.flatMap(({ dictionary }) =>
      dictionary === undefined || words.length === 0 ? [] : spellingsFinding(dictionary, words),
    );
  }

  /** `yields` says whether allowing the word takes it out of name detection's hands where it stands. */
  forHidden(
    span: Span & { readonly rule: string },
    text: string,
    { isOurs, yields }: { isOurs: boolean; yields: boolean },
  ): WordChoices {
    const word = asTyped(text);
    if (span.type === 'project') return { word, fixed: inEnglish(HIDING_CAUSES.isMember) };
    if (span.rule in BEYOND_ALLOW) return { word, fixed: inEnglish(BEYOND_ALLOW[span.rule]!) };
    const type = span.type === 'person' ? 'person' : 'client';
    const choices = span.layer === 'dict' ? this.#forListed(text, isOurs) : this.forUnlisted(text, type);
    const hide = span.marker.startsWith('[REDACTED_') ? undefined : choices.hide;
    if (choices.keep === undefined || yields) return { ...choices, hide };
    return { word, hide, fixed: inEnglish(HIDING_CAUSES.partOfText) };
  }

  forUnlisted(text: string, hide: NewName['type'] = 'client'): WordChoices {
    const word = asTyped(text);
    const [obstacle] = this.#obstaclesTo(word);
    return obstacle === undefined
      ? { word, hide, keep: { remove: [], allow: wordsToAllow(text) } }
      : { word, hide, fixed: inEnglish(obstacle.because) };
  }

  #obstaclesTo(word: string): Hider[] {
    if (!this.#obstacles.has(word))
      this.#obstacles.set(
        word,
        this.#hiders.filter(({ hides }) => hides(word)),
      );
    return this.#obstacles.get(word)!;
  }

  #listingsOf(word: string): Spelling[] {
    if (!this.#listings.has(word)) {
      const found = this.#spellings.filter(({ finder }) => finder.findSpans(word).length > 0);
      const whole = new Set(found.filter(({ entry, name }) => name === entry.ruleId).map(({ entry }) => entry));
      this.#listings.set(
        word,
        found.filter(({ entry, name }) => name === entry.ruleId || !whole.has(entry)),
      );
    }
    return this.#listings.get(word)!;
  }

  #forListed(text: string, isOurs: boolean): WordChoices {
    const word = asTyped(text);
    const listings = this.#listingsOf(word);
    const obstacle = this.#obstaclesTo(word).find(({ dictionary }) => dictionary === undefined);
    if (obstacle !== undefined) return { word, fixed: inEnglish(obstacle.because) };
    if (listings.length === 0) return { word, fixed: inEnglish(HIDING_CAUSES.partOfName) };
    // A spelling that two clients share is still the other's.
    const isOneName = new Set(listings.map(({ entry }) => identityOf(entry.name))).size === 1;
    const remove = listings.map(({ name, scope }) => ({ name, scope }));
    return {
      word,
      keep: { remove, allow: wordsToAllow(text) },
      own: isOurs && isOneName ? listings[0]!.entry.name : undefined,
    };
  }
}

export function choicesForKept(text: string, reason: string): WordChoices {
  const word = asTyped(text);
  if (reason !== 'own-name') return { word, hide: 'client' };
  return { word, fixed: inEnglish(HIDING_CAUSES.underOwnNames) };
}
