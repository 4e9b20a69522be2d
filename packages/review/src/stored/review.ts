import { isCommonWord } from '@sumikeshi/redact-ner';
import type { Range } from '@sumikeshi/text';
import { innerIdsOf } from '../inner-sections.js';
import { placeOf, placesAbove, plain, textOf, wordingOf, type Passage } from '../passage.js';
import { compileHidden, hiddenFinder, inForce, toSpan, type HiddenWords, type ReviewSpan } from './hidden-words.js';
import { isKeyLost, recoverSecrets } from './lost-key.js';
import { KINDS, type Entry, type ReviewFile, type ReviewKind } from './review-file.js';
import type { SecretKey } from './secrets.js';

export type PassageState = 'reviewed' | 'withheld' | 'waiting';

/** A review file as plain data that can be cached. */
export interface CompiledReview {
  readonly hidden: HiddenWords;
  readonly keep: readonly string[];
  readonly secrets: readonly string[];
  readonly secretsAt: readonly Entry<'secrets_at'>[];
  readonly withheld: readonly Entry<'withheld'>[];
  /** By id. A passage that was reviewed more than once has several. */
  readonly passages: ReadonlyMap<string, readonly Omit<Entry<'passages'>, 'id'>[]>;
}

export function compileReview(file: Partial<ReviewFile>): CompiledReview {
  const hide = inForce(file.hide ?? [], file.keep ?? []);
  const passages = new Map<string, Omit<Entry<'passages'>, 'id'>[]>();
  for (const { id, ...entry } of file.passages ?? []) passages.set(id, [...(passages.get(id) ?? []), entry]);
  return {
    hidden: compileHidden(hide),
    keep: file.keep ?? [],
    secrets: file.secrets ?? [],
    secretsAt: file.secrets_at ?? [],
    withheld: file.withheld ?? [],
    passages,
  };
}

/** What one project's review says. */
export class Review {
  /** Finds all that it hides but secrets. The spans may overlap. */
  readonly findWords: (text: string) => ReviewSpan[];
  /** It changes whenever its file or the key to its secrets does. */
  readonly digest: string;
  readonly #data: CompiledReview;
  /** Some of its secrets are hashed under a key that is gone, so only what has been reviewed since counts. */
  readonly #hasLostKey: boolean;
  readonly #keyId: string | undefined;
  readonly #findSecrets: (text: string) => Range[];
  readonly #withheld: Readonly<Record<'places' | 'wordings' | 'notes', ReadonlySet<string>>>;

  constructor(data: CompiledReview, key: SecretKey | undefined, fileDigest: string) {
    this.digest = `${fileDigest} ${key?.id}`;
    this.#hasLostKey = isKeyLost(data.secrets, key);
    this.#data = data;
    this.#keyId = key?.id;
    this.findWords = hiddenFinder(data.hidden);
    const kept = new Set(data.secrets.length > 0 ? data.keep.map((word) => key?.digest(word)) : []);
    this.#findSecrets = key?.finder(data.secrets.filter((secret) => !kept.has(secret))) ?? (() => []);
    const ids = data.withheld.map(({ id }) => id);
    const notes = new Set(data.withheld.flatMap(({ note }) => note ?? []));
    this.#withheld = { places: new Set(ids.map(placeOf)), wordings: new Set(ids.map(wordingOf)), notes };
  }

  /** The words that it keeps in any passage. */
  get keptWords(): string[] {
    return [...this.#data.keep, ...[...this.#data.passages.values()].flat().flatMap(({ keep }) => keep ?? [])];
  }

  /** How many words of these kinds it hides everywhere. */
  count(kinds: readonly ReviewKind[]): number {
    return this.#data.hidden.everywhere.kinds.filter((kind) => kinds.includes(KINDS[kind]!)).length;
  }

  /** The key is lost, and no passage has been reviewed since. */
  get isNewlyKeyless(): boolean {
    return this.#hasLostKey && [...this.#data.passages.keys()].every((id) => this.#entryOf(id) === undefined);
  }

  /** A withheld text is withheld wherever it is copied or moved to. */
  stateOf({ id }: Passage): PassageState {
    if (this.#withheld.wordings.has(wordingOf(id))) return 'withheld';
    return this.#entryOf(id) === undefined ? 'waiting' : 'reviewed';
  }

  /**
   * An edit must not publish what is withheld, so until it is reviewed, a passage is held back too if it stands in a
   * withheld one's place, has been split off from one, or has taken one in.
   */
  holdsBack(passage: Passage): boolean {
    const state = this.stateOf(passage);
    const { places, wordings } = this.#withheld;
    if (state !== 'waiting' || places.size === 0) return state === 'withheld';
    if ([placeOf(passage.id), ...placesAbove(passage)].some((place) => places.has(place))) return true;
    return innerIdsOf(passage).some((id) => places.has(placeOf(id)) || wordings.has(wordingOf(id)));
  }

  /** A passage's headings, less the titles of withheld sections. */
  headingsOf(passage: Pick<Passage, 'location' | 'headings'>): string[] {
    const places = this.#withheld.places.size > 0 ? placesAbove(passage) : [];
    return passage.headings.filter((_, at) => !this.#withheld.places.has(places[at] ?? ''));
  }

  withholdsPartOf(note: string): boolean {
    return this.#withheld.notes.has(note);
  }

  /** The words that stay in a text made of these passages: a person's, and those that every passage with them keeps. */
  keepsIn(passages: readonly Passage[]): string[] {
    const lists = passages.map(({ id }) => this.#entryOf(id)?.keep ?? []);
    if (lists.length === 1) return [...this.#data.keep, ...lists[0]!];
    const words = [...new Set(lists.flat())];
    const texts = words.length === 0 ? [] : passages.map((passage) => plain(textOf(passage)));
    const isKeptInAll = (word: string): boolean =>
      texts.every((text, at) => lists[at]!.includes(word) || !text.includes(plain(word)));
    return [...this.#data.keep, ...words.filter(isKeptInAll)];
  }

  /** Gives a function that finds what it hides in a text of these passages. The spans may overlap. */
  finderFor(passages: readonly Passage[] = []): (text: string) => ReviewSpan[] {
    const lost = this.#hasLostKey ? recoverSecrets(this.#data.secretsAt, passages) : [];
    const findLost = lost.length === 0 ? () => [] : hiddenFinder(compileHidden(inForce(lost, this.#data.keep)));
    return (text) => [
      ...this.#findSecrets(text).map((range) => toSpan(range, 'secret')),
      ...findLost(text),
      ...this.findWords(text),
    ];
  }

  /** What would give the project away in any text: no sum, place or ordinary word does. */
  findTelltales(text: string): ReviewSpan[] {
    return this.finderFor()(text).filter(
      ({ type, start, end, isInContext }) =>
        type !== 'amount' && type !== 'place' && (isInContext || !isCommonWord(text.slice(start, end))),
    );
  }

  #entryOf(id: string): Omit<Entry<'passages'>, 'id'> | undefined {
    return this.#data.passages
      .get(id)
      ?.findLast(({ key }) => !this.#hasLostKey || (key !== undefined && key === this.#keyId));
  }
}
