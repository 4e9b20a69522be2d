import { remembering } from '../memo.js';
import { LONGEST_SPELLING, readingsOf } from './readings.js';
import { soundOf } from './sounds.js';

/** Part of a name, from some place in it up to `end`, and the ways that it may sound. */
interface Step {
  readonly end: number;
  readonly sounds: readonly string[];
}

interface Entry<T> {
  readonly name: string;
  readonly wholeOnly: boolean;
  readonly value: T;
}

const NOT_KANJI = /[^\p{Script=Han}ヶ]+/uy;
/** The second part of a compound may be voiced: 宮 and 川 make みやがわ. */
const VOICED: Readonly<Record<string, string>> = { k: 'g', s: 'z', t: 'd', h: 'b' };
const MOST_REMEMBERED = 1 << 16;

const soundsOf = remembering((spelling) => [...new Set(readingsOf(spelling).map(soundOf))], MOST_REMEMBERED);
const variantsBySound = remembering((): string[][] => [], MOST_REMEMBERED);

function stepsFrom({ name, wholeOnly }: Entry<unknown>, start: number): Step[] {
  NOT_KANJI.lastIndex = start;
  const plain = NOT_KANJI.exec(name)?.[0];
  if (plain !== undefined) return [{ end: start + plain.length, sounds: [soundOf(plain)] }];
  if (wholeOnly && soundsOf(name).length > 0) return [{ end: name.length, sounds: soundsOf(name) }];
  return Array.from({ length: Math.min(LONGEST_SPELLING, name.length - start) }, (_, more) => {
    const spelling = name.slice(start, start + more + 1);
    const repeated = spelling === '々' ? name.charAt(start - 1) : spelling;
    return { end: start + more + 1, sounds: spelling === 'ヶ' ? ['ga'] : soundsOf(repeated) };
  });
}

function vary(sound: string, last: string, isFinal: boolean): string[] {
  const variants = [sound];
  if (last !== '') {
    variants.push(sound.replace(/^[ksth]/, (letter) => VOICED[letter]!).replace(/^d(?=[iu])/, 'z'));
    variants.push(sound.replace(/^h/, 'p'));
    // A long vowel or a double letter is written once.
    if (sound.startsWith(last) || (last === 'o' && sound.startsWith('u'))) variants.push(sound.slice(1));
  }
  // 日 and 光 make にっこう.
  return isFinal ? variants : [...variants, ...variants.map((each) => each.replace(/(?<=.)(?:t[iu]|ku)$/, ''))];
}

/** A part as it may sound after `last`, the letter before it, and with more to follow or not. */
function variantsOf(sound: string, last: string, isFinal: boolean): string[] {
  const byPlace = variantsBySound(sound);
  // Letters are numbered from 1, so that 0 is the start of a name.
  const place = 2 * (last === '' ? 0 : last.charCodeAt(0) - 'a'.charCodeAt(0) + 1) + Number(isFinal);
  return (byPlace[place] ??= [...new Set(vary(sound, last, isFinal))]);
}

/** A name that is being heard: `rest` is what is left of the part that ends at `end`. */
interface Hearing<T> {
  readonly entry: Entry<T>;
  readonly end: number;
  readonly rest: string;
}

/** The names that can start with some letters. A node is opened only when a word has got that far. */
class SoundNode<T> {
  readonly hearings: Hearing<T>[] = [];
  readonly #letter: string;
  #opened: { readonly whole: Set<T>; readonly next: Map<string, SoundNode<T>> } | undefined;

  constructor(letter: string) {
    this.#letter = letter;
  }

  get opened(): { readonly whole: Set<T>; readonly next: Map<string, SoundNode<T>> } {
    if (this.#opened !== undefined) return this.#opened;
    const [whole, next] = [new Set<T>(), new Map<string, SoundNode<T>>()];
    const advance = ({ entry, end, rest }: Hearing<T>): void => {
      if (rest !== '') {
        const letter = rest.charAt(0);
        if (!next.has(letter)) next.set(letter, new SoundNode(letter));
        const { hearings } = next.get(letter)!;
        // Two readings often come to the same place, and would double the work from there on.
        const hearing = { entry, end, rest: rest.slice(1) };
        if (!isRepeat(hearings, hearing)) hearings.push(hearing);
      } else if (end === entry.name.length) whole.add(entry.value);
      else {
        for (const step of stepsFrom(entry, end)) {
          const variants = step.sounds.flatMap((sound) =>
            variantsOf(sound, this.#letter, step.end === entry.name.length),
          );
          for (const variant of new Set(variants)) advance({ entry, end: step.end, rest: variant });
        }
      }
    };
    this.hearings.forEach(advance);
    return (this.#opened = { whole, next });
  }
}

/** The hearings of one name lie together, at the end. */
function isRepeat<T>(hearings: readonly Hearing<T>[], { entry, end, rest }: Hearing<T>): boolean {
  for (let at = hearings.length - 1; hearings[at]?.entry === entry; at--) {
    if (hearings[at]!.end === end && hearings[at]!.rest === rest) return true;
  }
  return false;
}

/** The first `count` letters of every way that a name can sound, or all of them where it has fewer. */
export function firstSoundsOf(name: string, count: number, { wholeOnly = false } = {}): string[] {
  const entry = { name, wholeOnly, value: name };
  const found = new Set<string>();
  /** For each place in the name, the letters with which it can be reached. */
  const reached = Array.from({ length: name.length + 1 }, (_, at) => new Set(at === 0 ? [''] : []));
  for (let start = 0; start < name.length; start++) {
    if (reached[start]!.size === 0) continue;
    for (const { end, sounds } of stepsFrom(entry, start)) {
      for (const letters of reached[start]!) {
        for (const sound of sounds) {
          for (const variant of variantsOf(sound, letters.slice(-1), end === name.length)) {
            const longer = letters + variant;
            if (longer.length >= count) found.add(longer.slice(0, count));
            else reached[end]!.add(longer);
          }
        }
      }
    }
  }
  return [...new Set([...found, ...reached[name.length]!])];
}

/** Names by how they can be read. A name in kanji has too many readings to list, so only those that are heard are followed. */
export class SoundIndex<T> {
  readonly #entries: Entry<T>[] = [];
  #root: SoundNode<T> | undefined;

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  /** With `wholeOnly`, a name that the table of readings has is not also read kanji by kanji. */
  add(name: string, value: T, { wholeOnly = false } = {}): void {
    this.#entries.push({ name, wholeOnly, value });
    this.#root = undefined;
  }

  /** The values of the names that can sound just so. */
  find(heard: string): T[] {
    return [...(this.#nodeAt(heard)?.opened.whole ?? [])];
  }

  #nodeAt(letters: string): SoundNode<T> | undefined {
    if (this.#root === undefined) {
      this.#root = new SoundNode('');
      for (const entry of this.#entries) this.#root.hearings.push({ entry, end: 0, rest: '' });
    }
    let node: SoundNode<T> | undefined = this.#root;
    for (const letter of letters) node = node?.opened.next.get(letter);
    return node;
  }
}
