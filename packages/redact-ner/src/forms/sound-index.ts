import { LONGEST_SPELLING, readingsOf } from './readings.js';
import { isJapaneseSound, soundOf } from './sounds.js';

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

const soundsBySpelling = new Map<string, string[]>();

function soundsOf(spelling: string): string[] {
  if (soundsBySpelling.size > MOST_REMEMBERED) soundsBySpelling.clear();
  if (!soundsBySpelling.has(spelling)) soundsBySpelling.set(spelling, [...new Set(readingsOf(spelling).map(soundOf))]);
  return soundsBySpelling.get(spelling)!;
}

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

/** A part as it may sound after `last`, the letter before it, and with more to follow or not. */
function variantsOf(sound: string, last: string, isFinal: boolean): string[] {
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

function sounds(entry: Entry<unknown>, start: number, heard: string, at: number): boolean {
  if (start === entry.name.length) return at === heard.length;
  return stepsFrom(entry, start).some(({ end, sounds: all }) =>
    [...new Set(all.flatMap((sound) => variantsOf(sound, heard.charAt(at - 1), end === entry.name.length)))].some(
      (variant) => heard.startsWith(variant, at) && sounds(entry, end, heard, at + variant.length),
    ),
  );
}

/** Whether a name's first syllables start with these letters, as なるせまる's do with `nrsm`. */
function hasInitials(entry: Entry<unknown>, start: number, initials: string): boolean {
  if (initials === '' || start === entry.name.length) return initials === '';
  return stepsFrom(entry, start).some(({ end, sounds: all }) =>
    all.some((sound) => {
      const own = sound.replace(/(?<=[^aiueo])y|[aiueo]/g, '').slice(0, initials.length);
      return own !== '' && initials.startsWith(own) && hasInitials(entry, end, initials.slice(own.length));
    }),
  );
}

/** Names by how they can be read. A name in kanji has too many readings to list, so each is tried against what was heard. */
export class SoundIndex<T> {
  /** By the first two letters of each way to start, or the one letter that some have. */
  readonly #entries = new Map<string, Entry<T>[]>();

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  /** With `wholeOnly`, a name that the table of readings has is not also read kanji by kanji. */
  add(name: string, value: T, { wholeOnly = false } = {}): void {
    const entry = { name, wholeOnly, value };
    const first = stepsFrom(entry, 0).flatMap((step) => step.sounds.filter(isJapaneseSound));
    for (const start of new Set(first.map((sound) => sound.slice(0, 2)))) {
      if (!this.#entries.has(start)) this.#entries.set(start, []);
      this.#entries.get(start)!.push(entry);
    }
  }

  /** The values of the names that can sound just so. */
  find(heard: string): T[] {
    const entries = [heard.slice(0, 2), heard.slice(0, 1)].flatMap((start) => this.#entries.get(start) ?? []);
    return entries.filter((entry) => sounds(entry, 0, heard, 0)).map(({ value }) => value);
  }

  /** The values of the names that these lower-case consonants abbreviate. */
  findByInitials(initials: string): T[] {
    const entries = [...'aiueoy'].flatMap((vowel) => this.#entries.get(initials.charAt(0) + vowel) ?? []);
    return entries.filter((entry) => hasInitials(entry, 0, initials)).map(({ value }) => value);
  }
}
