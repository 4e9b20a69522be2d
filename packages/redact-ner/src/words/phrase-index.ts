import type { Range } from '@sumikeshi/text';
import { isJoiner, isLetterOrDigit, lowerCase, scriptAt } from './scripts.js';
import { isWordEdge, type Words } from './words.js';

/** No phrase is longer, so the work at each place in a text is bounded. */
export const LONGEST_PHRASE = 64;
const MOST_JOINERS_IN_A_ROW = 2;
/** Nearly every unit of a text starts no phrase, and a table of this size tells most of them at once. */
const OPENER_SLOTS = 1024;

export interface PhraseMatch<T> extends Range {
  readonly value: T;
}

/** A phrase on its way down the trie. Its units before `at` are behind it. */
interface Waiting<T> {
  readonly phrase: string;
  readonly value: T;
  at: number;
}

interface Node<T> {
  /** The phrases that have come this far and have not been sent on, in order. */
  waiting: Waiting<T>[] | undefined;
  /** By the next unit, in lower case. */
  next: Map<number, Node<T>> | undefined;
  value: T | undefined;
}

type Outranks<T> = (later: T, earlier: T) => boolean;

const newNode = <T>(): Node<T> => ({ waiting: undefined, next: undefined, value: undefined });

/** Takes each phrase that waits at a node one unit further. */
function sendOn<T>(node: Node<T>, waiting: readonly Waiting<T>[], outranks: Outranks<T> | undefined): void {
  node.waiting = undefined;
  for (const each of waiting) {
    const { phrase } = each;
    while (each.at < phrase.length && isJoiner(phrase.charCodeAt(each.at))) each.at++;
    if (each.at === phrase.length) {
      if (node.value === undefined || outranks?.(each.value, node.value)) node.value = each.value;
      continue;
    }
    const unit = lowerCase(phrase.charCodeAt(each.at++));
    let child = (node.next ??= new Map<number, Node<T>>()).get(unit);
    if (child === undefined) node.next.set(unit, (child = newNode()));
    if (child.waiting === undefined) child.waiting = [each];
    else child.waiting.push(each);
  }
}

function openersOf(units: Iterable<number>): Uint8Array {
  const openers = new Uint8Array(OPENER_SLOTS);
  for (const unit of units) openers[unit % OPENER_SLOTS] = 1;
  return openers;
}

function nextOpener(text: string, from: number, openers: Uint8Array): number {
  let at = from;
  while (at < text.length && openers[lowerCase(text.charCodeAt(at)) % OPENER_SLOTS] === 0) at++;
  return at;
}

/** A trie of phrases that ignores case and joiners. It grows only where a text leads, so a long list is cheap to add. */
export class PhraseIndex<T> {
  readonly #root = newNode<T>();
  #openers: Uint8Array | undefined;
  readonly #outranks: Outranks<T> | undefined;

  /** A phrase that is added twice keeps its first value, unless the later one `outranks` it. */
  constructor(outranks?: Outranks<T>) {
    this.#outranks = outranks;
  }

  add(phrase: string, value: T): void {
    (this.#root.waiting ??= []).push({ phrase, value, at: 0 });
    this.#openers = undefined;
  }

  /** The longest phrase that starts here and that `accepts` agrees to. */
  longestAt(text: string, start: number, accepts: (match: PhraseMatch<T>) => boolean): PhraseMatch<T> | undefined {
    let longest: PhraseMatch<T> | undefined;
    let next = this.#firstSteps();
    let joiners = 0;
    for (let at = start; at < text.length && next !== undefined; at++) {
      const unit = text.charCodeAt(at);
      if (isJoiner(unit)) {
        if (at === start || ++joiners > MOST_JOINERS_IN_A_ROW) break;
        continue;
      }
      joiners = 0;
      const node = next.get(lowerCase(unit));
      if (node === undefined) break;
      if (node.waiting !== undefined) sendOn(node, node.waiting, this.#outranks);
      next = node.next;
      if (node.value === undefined) continue;
      const match = { start, end: at + 1, value: node.value };
      if (accepts(match)) longest = match;
    }
    return longest;
  }

  /** The leftmost, longest phrases that start on a letter or digit and that `accepts` agrees to. */
  findAnywhere(text: string, accepts: (match: PhraseMatch<T>) => boolean): PhraseMatch<T>[] {
    const matches: PhraseMatch<T>[] = [];
    const first = this.#firstSteps();
    if (first === undefined) return matches;
    const openers = (this.#openers ??= openersOf(first.keys()));
    for (let at = nextOpener(text, 0, openers); at < text.length; at = nextOpener(text, at + 1, openers)) {
      const match = isLetterOrDigit(scriptAt(text, at)) ? this.longestAt(text, at, accepts) : undefined;
      if (match === undefined) continue;
      matches.push(match);
      at = match.end - 1;
    }
    return matches;
  }

  /** The leftmost, longest phrases that are made of whole words, starting at the words from `first` to `last`. */
  findWholeWords(words: Words, first: number, last: number): PhraseMatch<T>[] {
    const matches: PhraseMatch<T>[] = [];
    let done = 0;
    for (let index = Math.max(0, first); index <= last; index++) {
      if (words.starts[index]! < done) continue;
      const match = this.longestAt(words.text, words.starts[index]!, ({ end }) => isWordEdge(words, end));
      if (match === undefined) continue;
      matches.push(match);
      done = match.end;
    }
    return matches;
  }

  #firstSteps(): Node<T>['next'] {
    const root = this.#root;
    if (root.waiting !== undefined) sendOn(root, root.waiting, this.#outranks);
    return root.next;
  }
}
